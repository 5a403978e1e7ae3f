package org.sightline.session.edit;

/** An edit that cannot be made. Its message is a clause that tells the user why. */
public final class EditRefused extends RuntimeException {
  private static final long serialVersionUID = 1;

  public EditRefused(String why) {
    super(why);
  }
}
