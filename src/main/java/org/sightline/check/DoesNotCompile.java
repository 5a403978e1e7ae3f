package org.sightline.check;

import java.util.List;

/** Why a student's file gave no pathfinder. */
public final class DoesNotCompile extends Exception {
  private static final long serialVersionUID = 1;

  /** Has {@code line} 0, and no {@code code}, if it is about the file as a whole. */
  public record Complaint(int line, String message, String code) {
    @Override
    public String toString() {
      return line == 0 ? message : "Line " + line + ": " + message;
    }
  }

  private final transient List<Complaint> complaints;

  DoesNotCompile(List<Complaint> complaints) {
    super(complaints.get(0).toString());
    this.complaints = complaints;
  }

  DoesNotCompile(String message) {
    this(List.of(new Complaint(0, message, "")));
  }

  public List<Complaint> complaints() {
    return complaints;
  }
}
