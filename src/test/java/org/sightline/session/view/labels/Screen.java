package org.sightline.session.view.labels;

/** The canvases that a lesson is seen on. */
enum Screen {
  LAPTOP(920, 590, 1, 0),
  LOW_LAPTOP(1000, 500, 1, 0),
  PROJECTOR(960, 720, 1.3, 0),
  PHONE(390, 324, 0.85, 11);

  final double width;
  final double height;
  final double magnification;
  final double smallestType;

  Screen(double width, double height, double magnification, double smallestType) {
    this.width = width;
    this.height = height;
    this.magnification = magnification;
    this.smallestType = smallestType;
  }
}
