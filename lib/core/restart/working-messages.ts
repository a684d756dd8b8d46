import { wordsOf, type Message } from '../conversation';
import { isSummaryRequest } from './summary-request';

export interface NumberedMessage {
  message: Message;
  /** From 1. */
  number: number;
}

/** The chat without our own summary requests and Claude's answers to them. */
export function workingMessages(messages: Message[]): NumberedMessage[] {
  let isAboutSummary = false;
  return messages.flatMap((message, index) => {
    if (message.role === 'user') isAboutSummary = isSummaryRequest(wordsOf(message));
    return isAboutSummary ? [] : [{ message, number: index + 1 }];
  });
}
