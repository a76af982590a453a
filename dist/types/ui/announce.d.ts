export declare function announce(text: string, options?: {
    topic?: string;
}): void;
