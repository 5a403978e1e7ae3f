package org.sightline.world.decision;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.sightline.trace.Narration;
import org.sightline.world.setting.Settings;

/**
 * A test that a machine or a tree makes.
 *
 * @param amount the distance or the number of frames, or 0 if the type has no amount
 * @param parts the conditions inside a {@code not}, an {@code all} or an {@code any}
 */
public record Condition(ConditionType type, double amount, List<Condition> parts) {
  /** An hour of frames, which is also more pixels than any map is wide. */
  public static final int LARGEST_AMOUNT = 216_000;

  public static final Condition SEES_PLAYER = of(ConditionType.SEES_PLAYER, 0);

  public static Condition of(ConditionType type, double amount) {
    return new Condition(type, amount, List.of());
  }

  public static Condition of(ConditionType type, List<Condition> parts) {
    return new Condition(type, 0, List.copyOf(parts));
  }

  /** Returns this condition and all the conditions inside it, however deep. */
  public List<Condition> andParts() {
    List<Condition> all = new ArrayList<>(List.of(this));
    parts.forEach(part -> all.addAll(part.andParts()));
    return all;
  }

  /** The largest amount of any part of this type, or 0. */
  public int longest(ConditionType timer) {
    return andParts().stream()
        .filter(part -> part.type == timer)
        .map(part -> (int) part.amount)
        .reduce(0, Math::max);
  }

  /** Returns the condition as pseudocode and diagrams write it, such as "within 100 px". */
  public String text() {
    return switch (type) {
      case SEES_PLAYER, ARRIVED, STUCK, SQUAD_ALERTED -> type.key();
      case WITHIN -> "within " + Settings.plain(amount) + " px";
      case AFTER -> "after " + frames();
      case UNSEEN_FOR -> "unseen for " + frames();
      case NOT ->
          parts.get(0).type == ConditionType.UNSEEN_FOR
              ? "seen within " + parts.get(0).frames()
              : "not " + parts.get(0).asPart();
      case ALL, ANY ->
          parts.stream()
              .map(Condition::asPart)
              .collect(Collectors.joining(type == ConditionType.ALL ? " and " : " or "));
    };
  }

  private String frames() {
    return Narration.count((long) amount, "frame");
  }

  private String asPart() {
    return parts.size() > 1 ? "(" + text() + ")" : text();
  }
}
