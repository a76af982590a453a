export * from './boat';
export * from './shore';
