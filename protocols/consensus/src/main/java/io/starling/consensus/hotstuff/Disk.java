package io.starling.consensus.hotstuff;

import io.starling.consensus.hotstuff.Certificate.Phase;
import io.starling.consensus.hotstuff.HotStuffMessage.Vote;
import org.jspecify.annotations.Nullable;

/** What a replica must remember through a crash, besides its view and its store. */
final class Disk {
  final Tree tree = new Tree();
  Certificate prepareQc = Certificate.GENESIS;
  Certificate lockedQc = Certificate.GENESIS;
  Certificate commitQc = Certificate.GENESIS;

  /** Its latest vote in a prepare phase. */
  Vote prepareVote = new Vote(Phase.PREPARE, 0, Block.Id.GENESIS);

  /** Its latest proposal as a leader. */
  HotStuffMessage.@Nullable Prepare proposal;

  @Override
  public String toString() {
    return "locked on " + lockedQc.block() + ", holds " + tree;
  }
}
