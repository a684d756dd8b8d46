import * as z from 'zod/mini';

/** The site adds, drops and retypes fields without notice, so an odd value in a minor field loses only that field. */
export const lenient = <Schema extends z.ZodMiniType>(schema: Schema): z.ZodMiniCatch<z.ZodMiniOptional<Schema>> =>
  z.catch(z.optional(schema), undefined);
