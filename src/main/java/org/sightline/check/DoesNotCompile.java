package org.sightline.check;

import java.util.List;
import org.sightline.search.student.SourceLine;

/** Why a student's file gave no pathfinder. */
public final class DoesNotCompile extends Exception {
  private static final long serialVersionUID = 1;

  /** Has no known line, and no {@code code}, if it is about the file as a whole. */
  public record Complaint(SourceLine line, String message, String code) {
    @Override
    public String toString() {
      return line.isKnown() ? line.atStartOfSentence() + ": " + message : message;
    }
  }

  private final transient List<Complaint> complaints;

  public DoesNotCompile(List<Complaint> complaints) {
    super(complaints.get(0).toString());
    this.complaints = complaints;
  }

  public DoesNotCompile(String message) {
    this(List.of(new Complaint(SourceLine.UNKNOWN, message, "")));
  }

  public List<Complaint> complaints() {
    return complaints;
  }
}
