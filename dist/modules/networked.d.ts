import type { SharedBoat, SharedBoatEvents } from '../types/components/crew/shared-boat';
import type { SharedSea } from '../types/components/crew/shared-sea';
import type { SharedVisitor, SharedVisitorEvents } from '../types/components/crew/shared-visitor';

export * from '../types/entries/networked';
export type * from '../types/entries/types';
export type { SharedBoat, SharedBoatEvents };
export type { SharedSea };
export type { SharedVisitor, SharedVisitorEvents };

declare module '../types/entries/types' {
  interface EventDetails extends SharedBoatEvents {}
  interface EventDetails extends SharedVisitorEvents {}
}
