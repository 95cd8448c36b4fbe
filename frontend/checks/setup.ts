/** Unit tests speak English, and fail on a message that cannot be worded. */
import { catalogue, PARTS } from "../messages";
import { addWords } from "../src/lib/words";

for (const part of PARTS) addWords(catalogue("en", part));

globalThis.reportError = (error) => {
  throw error;
};
