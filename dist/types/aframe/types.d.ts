export * from './global';
export * from '../core/entity';
