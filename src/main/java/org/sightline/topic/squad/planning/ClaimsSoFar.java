package org.sightline.topic.squad.planning;

import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import org.sightline.algorithm.mapf.lacam.Pibt;
import org.sightline.algorithm.mapf.lacam.PibtLog;

/**
 * One call of PIBT, as far as the step shown.
 *
 * @param claims the cell that each agent has claimed
 * @param pushes the pushes that are in hand, from the first pusher's to the one whose agent is
 *     choosing
 */
record ClaimsSoFar(SortedMap<Integer, Integer> claims, List<PibtLog.Entry> pushes) {
  static ClaimsSoFar of(PibtLog log, int index) {
    ClaimsSoFar soFar = new ClaimsSoFar(new TreeMap<>(), new ArrayList<>());
    for (int i = 0; i <= index; i++) {
      PibtLog.Entry entry = log.entry(i);
      if (entry.is(Pibt.TURN)) {
        soFar.pushes.clear();
      } else if (entry.is(Pibt.PUSH)) {
        soFar.pushes.add(entry);
      } else if (entry.is(Pibt.STUCK)) {
        soFar.pushes.remove(soFar.pushes.size() - 1);
        soFar.claims.remove(entry.other());
      }
      if (entry.claims()) {
        soFar.claims.put(entry.agent(), entry.cell());
      }
    }
    return soFar;
  }
}
