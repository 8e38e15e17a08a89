// Alike work, for the desk. The class is compared when that is first asked for, and again after it has been graded.

import { isFolder } from "../files/paths.js";
import type { Similarity } from "../result/similarity.js";
import { Comparison } from "../similarity/comparison.js";
import { fileView } from "./highlight.js";
import type { OpenClass } from "./open-class.js";
import type { PairView } from "./views.js";

export class SimilarWork {
  #made: { stamp: string; comparison: Promise<Comparison> } | undefined;

  constructor(
    private readonly open: OpenClass,
    private readonly assignment: string | undefined,
  ) {}

  async list(): Promise<Similarity> {
    const { similarity } = await this.#comparison();
    const missing = this.open.folder.store.readEarlierTerms().filter((folder) => !isFolder(folder));
    const notes = missing.map((folder) => `${folder} is not on this machine, so that term is not compared.`);
    return { ...similarity, notes: [...notes, ...similarity.notes] };
  }

  async pair(key: string): Promise<PairView> {
    const { a, b, matches } = (await this.#comparison()).sourcesOf(key);
    const viewsOf = (files: typeof a): PairView["a"] => files.map(({ path, text }) => fileView(path, text));
    return { a: viewsOf(a), b: viewsOf(b), matches };
  }

  #comparison(): Promise<Comparison> {
    const { store, out } = this.open.folder;
    const also = store.readEarlierTerms().filter(isFolder);
    const stamp = [store.stamp, ...also].join();
    if (this.#made?.stamp !== stamp) {
      const comparison = Comparison.of(out, { also, assignment: this.assignment });
      this.#made = { stamp, comparison };
      // What failed is tried again the next time.
      comparison.catch(() => {
        this.#made = undefined;
      });
    }
    return this.#made.comparison;
  }
}
