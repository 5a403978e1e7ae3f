package org.sightline.course.export;

/** Why an export will not be made, with what to do instead. */
public final class ExportRefused extends Exception {
  private static final long serialVersionUID = 1;

  public ExportRefused(String why) {
    super(why);
  }
}
