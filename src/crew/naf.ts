import type { Entity } from '../core/entity';

/** The part of networked-aframe 0.14 that we rely on. */
export interface Naf {
  clientId: string;
  schemas: { add(schema: { template: string; components: never[] }): void; remove(template: string): void };
  connection: {
    /** The socketio adapter has a socket, and the relay's own time of joining. */
    adapter?: { socket?: { connected?: boolean; id?: string }; myRoomJoinTime?: number | null } | null;
    getServerTime(): number;
    getConnectedClients(): Record<string, unknown>;
    hasActiveDataChannel(id: string): boolean;
    subscribeToDataChannel(type: string, hear: (from: string, type: string, data: unknown) => void): void;
    unsubscribeToDataChannel(type: string): void;
    broadcastDataGuaranteed(type: string, data: unknown): void;
    sendDataGuaranteed(to: string, type: string, data: unknown): void;
  };
}

/** Its `networked` component. */
export interface Networked {
  initialized?: boolean;
  data: { owner: string };
  lastOwnerTime: number;
  takeOwnership(): boolean;
  syncAll(to?: string, isFirstSync?: boolean): void;
}

export function findNaf(): Naf | undefined {
  return (globalThis as unknown as { NAF?: Naf }).NAF;
}

export const naf = () => findNaf() as Naf;

/** The socketio adapter throws as it is made if there is no `io`, so no connection is ever tried. */
export function lacksSocketIo(scene: Entity): boolean {
  const data = (scene.components['networked-scene'] as { data?: Record<string, unknown> } | undefined)?.data;
  return data?.adapter === 'socketio' && !!data.connectOnLoad && !('io' in globalThis);
}

/** This page's id in the room, or ''. networked-aframe keeps an id for a while after its socket has closed, or opened again. */
export function connectedId(): string {
  const { clientId, connection } = naf();
  const socket = connection.adapter?.socket;
  const isCurrent = socket?.connected === undefined || (socket.connected && socket.id === clientId);
  return connection.adapter && isCurrent ? clientId : '';
}
