package org.sightline.window.files;

import org.sightline.course.export.ExportFormat;

/** What the Export dialog offers. */
enum ExportKind {
  PNG("This picture (PNG)", ExportFormat.PNG),
  SVG("This picture (SVG)", ExportFormat.SVG),
  GIF("An animation (GIF)", ExportFormat.GIF),
  PAGE("A live page for any browser (HTML)", ExportFormat.HTML),
  FOLDER_SITE("A folder of lessons, as a site", ExportFormat.HTML),
  BUNDLED_SITE("Sightline's own lessons, as a site", ExportFormat.HTML),
  STEPS("The steps as a table (CSV)", ExportFormat.CSV),
  TABLE("This search's frontier and closed set, as a table (CSV)", ExportFormat.CSV),
  WORKSHEETS("Worksheets to print, with an answer key (HTML)", ExportFormat.HTML);

  private final String label;
  final ExportFormat format;

  ExportKind(String label, ExportFormat format) {
    this.label = label;
    this.format = format;
  }

  boolean isRange() {
    return this == GIF || this == STEPS;
  }

  @Override
  public String toString() {
    return label;
  }
}
