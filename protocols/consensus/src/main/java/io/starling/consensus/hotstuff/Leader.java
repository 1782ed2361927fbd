package io.starling.consensus.hotstuff;

import io.starling.api.Turn;
import io.starling.consensus.cluster.Members;
import io.starling.consensus.cluster.Votes;
import io.starling.consensus.hotstuff.Certificate.Phase;
import io.starling.consensus.hotstuff.HotStuffMessage.Commit;
import io.starling.consensus.hotstuff.HotStuffMessage.Decide;
import io.starling.consensus.hotstuff.HotStuffMessage.NewView;
import io.starling.consensus.hotstuff.HotStuffMessage.PreCommit;
import io.starling.consensus.hotstuff.HotStuffMessage.Prepare;
import io.starling.consensus.hotstuff.HotStuffMessage.Vote;
import org.jspecify.annotations.Nullable;

/** One view at its leader: the steps "as a leader" of algorithm 2. */
final class Leader {
  final long view;
  private final Replica replica;
  private final Votes newViews;

  /** The vote that it collects, and the message that asks for it. Null before it has proposed. */
  private @Nullable Vote awaited;

  private @Nullable HotStuffMessage question;
  private Votes votes;

  /** For the first view that this replica leads, from its present one on. */
  Leader(Replica replica) {
    this.replica = replica;
    Members members = replica.members;
    view =
        replica.view()
            + Math.floorMod(members.indexOf(replica.node) - replica.view(), members.size());
    newViews = new Votes(members);
    votes = new Votes(members);
  }

  void onNewView(Turn turn, int sender, NewView message) {
    if (message.view() == view) {
      newViews.add(sender);
      propose(turn);
    }
  }

  /**
   * The replica's own prepareQC is the highest of the new-view messages, and so the highQC. After a
   * crash it takes up the proposal that it had made, and the view need not time out.
   */
  void propose(Turn turn) {
    if (awaited != null) {
      return;
    }
    Disk disk = replica.disk;
    Prepare proposal = disk.proposal;
    if (proposal == null || proposal.entered().view() != view) {
      if (!mayPropose()) {
        return;
      }
      Block block = new Block(disk.prepareQc.block(), replica.application.nextBatch());
      proposal = new Prepare(new HotStuffMessage.Entered(view), block, disk.prepareQc);
      disk.proposal = proposal;
    }
    ask(turn, Phase.PREPARE, proposal.block().id(), proposal);
  }

  private boolean mayPropose() {
    return newViews.count() >= replica.committee.quorum()
        && replica.application.hasWaiting()
        && replica.disk.prepareVote.view() < view;
  }

  void onVote(Turn turn, int sender, Vote vote) {
    if (question == null || !vote.equals(awaited)) {
      return;
    }
    votes.add(sender);
    if (votes.count() >= replica.committee.quorum()) {
      Certificate qc = new Certificate(vote.phase(), view, vote.block());
      switch (qc.phase()) {
        case PREPARE -> ask(turn, Phase.PRE_COMMIT, qc.block(), new PreCommit(qc));
        case PRE_COMMIT -> ask(turn, Phase.COMMIT, qc.block(), new Commit(qc));
        case COMMIT -> replica.sendToAll(turn, new Decide(qc));
      }
    }
  }

  private void ask(Turn turn, Phase phase, Block.Id block, HotStuffMessage message) {
    awaited = new Vote(phase, view, block);
    question = message;
    votes = new Votes(replica.members);
    replica.sendToAll(turn, message);
  }

  /** Asks again for the votes that it waits for. */
  void repeat(Turn turn) {
    if (question != null) {
      replica.sendToAll(turn, question);
    }
  }
}
