export * from '../core/input-sum';
