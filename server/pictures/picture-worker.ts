export { paintPicture as default } from './painting/paint-picture.ts';
