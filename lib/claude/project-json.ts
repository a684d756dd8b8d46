import * as z from 'zod/mini';
import type { Project } from '@/lib/core/conversation';
import { lenient } from './lenient';

const details = z.object({ name: lenient(z.string()), prompt_template: lenient(z.string()) });
const docs = z.array(z.object({ file_name: z.string(), content: z.string() }));
const stats = z.object({ knowledge_size: lenient(z.number()), use_project_knowledge_search: lenient(z.boolean()) });

/** Joins the three answers about a Project. Undefined without its documents, since a guess would be a wrong base. */
export function parseProject(id: string, json: Record<'details' | 'docs' | 'stats', unknown>): Project | undefined {
  const documents = docs.safeParse(json.docs).data?.map(({ file_name: name, content: text }) => ({ name, text }));
  const about = details.safeParse(json.details).data;
  const knowledge = stats.safeParse(json.stats).data;
  return (
    documents && {
      id,
      name: about?.name ?? '',
      instructions: about?.prompt_template ?? '',
      documents,
      knowledgeTokens: knowledge?.knowledge_size,
      searched: knowledge?.use_project_knowledge_search,
    }
  );
}
