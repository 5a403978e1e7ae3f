package org.sightline.trace;

/**
 * One outcome of one row of pseudocode.
 *
 * @param id its number within the listing
 * @param narration a {@link Narration} template
 */
public record Line(Listing listing, int id, int row, int depth, String narration) {
  /** Returns the text of the line's row, or "" if the line has no row. */
  public String code() {
    return row < 0 || row >= listing.rows().size() ? "" : listing.rows().get(row).strip();
  }
}
