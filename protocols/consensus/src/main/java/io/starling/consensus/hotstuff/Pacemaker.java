package io.starling.consensus.hotstuff;

import io.starling.api.Turn;
import io.starling.consensus.bft.Views;
import io.starling.consensus.hotstuff.HotStuffMessage.Wish;

/**
 * Brings replicas into one view after a leader has failed, as FastSync does (Bravo, Chockler and
 * Gotsman, "Making Byzantine Consensus Live", 2020). It takes n(n - 1) messages.
 */
final class Pacemaker {
  private final Replica replica;
  private final Views wishes;
  private long wished;

  Pacemaker(Replica replica) {
    this.replica = replica;
    wishes = new Views(replica.members);
  }

  void wish(Turn turn, long view) {
    wished = Math.max(wished, view);
    replica.sendToAll(turn, new Wish(wished));
  }

  /** Also once its wish has come true, since others may have missed it and be left behind. */
  void repeat(Turn turn) {
    if (wished >= replica.view()) {
      wish(turn, wished);
    }
  }

  /** It joins f + 1 members, of which one is honest, and enters a view that a quorum wishes for. */
  void onWish(Turn turn, int sender, Wish wish) {
    if (wishes.raise(sender, wish.view())) {
      long wanted = wishes.reachedBy(replica.committee.tolerated() + 1);
      if (wanted > wished) {
        wish(turn, wanted);
      }
      replica.enter(turn, wishes.reachedBy(replica.committee.quorum()));
    }
  }
}
