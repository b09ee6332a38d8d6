import { makeScratch } from './scratch.js';

export default function setUp() {
  makeScratch();
}
