package org.sightline.algorithm.finding;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.sightline.world.recording.Series;
import org.sightline.world.recording.Track;
import org.sightline.world.setting.Settings;

/** All that went wrong with one agent. */
public final class Findings {
  private static final Set<Finding.Kind> STUCK = Set.of(Finding.Kind.STUCK);
  private static final Set<Finding.Kind> RESTLESS =
      Set.of(Finding.Kind.OSCILLATING, Finding.Kind.ORBITING);

  private Findings() {}

  /** Returns the findings in the order in which they begin. */
  public static List<Finding> of(Track track, Arena arena) {
    Movement agent = new Movement(track);
    List<Finding> findings = new ArrayList<>();
    for (List<Finding> episodes :
        List.of(
            new Stuck(agent, arena).find(),
            new Orbiting(agent, arena).find(),
            new Oscillating(agent, arena).find(),
            new InWall(agent, arena).find(),
            new Jump(agent, arena).find(),
            new Flicker(track, agent.fewFrames()).find(),
            new NotANumber(agent).find())) {
      findings.addAll(Finding.joined(episodes));
    }
    // An agent that shakes or spins on the spot gets nowhere either. That is one fault, which is
    // called by what lasts for most of it.
    dropWhereCovered(findings, STUCK, RESTLESS);
    dropWhereCovered(findings, RESTLESS, STUCK);
    // Two states that undo each other are the cause, and going to and fro is only how that looks.
    dropWhereCovered(findings, Set.of(Finding.Kind.OSCILLATING), Set.of(Finding.Kind.FLICKER));
    findings.removeIf(finding -> isAllowed(finding, track));
    findings.sort(Comparator.comparingInt(Finding::from));
    return findings;
  }

  private static void dropWhereCovered(
      List<Finding> findings, Set<Finding.Kind> dropped, Set<Finding.Kind> covering) {
    List<Finding> covers =
        findings.stream().filter(finding -> covering.contains(finding.kind())).toList();
    findings.removeIf(
        finding ->
            dropped.contains(finding.kind())
                && covers.stream()
                    .anyMatch(cover -> 2 * cover.overlap(finding) > finding.to() - finding.from()));
  }

  /**
   * A game allows a kind of finding by naming it in an agent's variable {@code allow}, as for an
   * enemy that flies over walls.
   */
  private static boolean isAllowed(Finding finding, Track track) {
    Series allowed = track.variables().get("allow");
    return allowed != null
        && allowed.at(finding.from()) instanceof String kinds
        && kinds.toLowerCase(Locale.ROOT).contains(Settings.spelling(finding.kind()));
  }
}
