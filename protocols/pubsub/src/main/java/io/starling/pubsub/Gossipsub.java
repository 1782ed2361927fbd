package io.starling.pubsub;

import com.google.auto.service.AutoService;
import io.starling.api.ComponentType;
import io.starling.api.Context;
import io.starling.api.EventProtocol;
import io.starling.api.Linkable;
import io.starling.api.Message;
import io.starling.api.NumericColumn;
import io.starling.api.ObjectColumn;
import io.starling.api.Param;
import io.starling.api.Scheduler;
import io.starling.api.Turn;
import io.starling.api.measure.Multicasting;
import io.starling.api.measure.Operation;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.Supplier;

/**
 * GossipSub 1.0 to 1.2, after libp2p's specifications. A topic's messages are pushed along a mesh
 * of about D peers a node, and their ids are gossiped to others, who ask for what they lack. As an
 * overlay, a node's neighbours are the peers in its meshes.
 *
 * <p>This class hands each event to its section: {@link Connections}, {@link Mesh}, {@link
 * Forwarding}, {@link Gossip} and {@link ScoreFunction}. A node's state is its {@link Router}.
 * Floodsub peers and piggybacking are left out, and all nodes run one version.
 */
final class Gossipsub
    implements EventProtocol.Booting,
        EventProtocol.Withdrawing,
        EventProtocol.Periodic,
        EventProtocol.Serving,
        Linkable,
        Multicasting {
  static final Param<List<Topic>> TOPICS =
      Param.section(
          "topics", Topic.class, "Blocks of type topic; left out, one topic for all nodes");
  static final Param<Integer> PAYLOAD =
      Param.bytes("payload-bytes", "Size of a published message")
          .orElse(Message.DEFAULT_SIZE_BYTES);
  static final Param<Optional<PeerScore>> SCORING =
      Param.nested(
              "scoring",
              "type",
              PeerScore.class,
              "A block of type peer-score; left out, all peers score 0")
          .optional();

  @AutoService(ComponentType.class)
  public static final class Type extends ComponentType {
    public Type() {
      super(
          "gossipsub",
          "Publishes to topics over a mesh that gossip mends, as libp2p does",
          Gossipsub.class,
          Gossipsub::new,
          Parameters.joined(
              List.of(
                  Connections.LINKABLE,
                  PAYLOAD,
                  Forwarding.VALIDATION,
                  TOPICS,
                  SCORING,
                  Connections.DIRECT,
                  Connections.PEER_TIMEOUT),
              Parameters.ALL));
    }
  }

  private static final Operation.Kind PUBLISH = Operation.Kind.broadcast("publish");

  private final Parameters parameters;
  private final List<Topic> topics;
  private final int payloadBytes;
  final Connections connections;
  final Mesh mesh;
  final Forwarding forwarding;
  final Gossip gossip;
  final ObjectColumn<Router> routers;

  private Gossipsub(Context context) {
    parameters = new Parameters(context);
    topics = context.get(TOPICS).isEmpty() ? List.of(new Topic()) : context.get(TOPICS);
    payloadBytes = context.get(PAYLOAD);
    connections = new Connections(context, parameters);
    mesh = new Mesh(parameters, connections);
    forwarding = new Forwarding(context, parameters, mesh);
    gossip = new Gossip(parameters);
    Supplier<Scores> scores = scoring(context);
    routers = context.objects("router", node -> new Router(topics.size(), scores.get()));
    context.expose(
        "connections", NumericColumn.view(node -> routers.get(node).peers.connected.size()));
  }

  private Supplier<Scores> scoring(Context context) {
    PeerScore rules = context.get(SCORING).orElse(null);
    if (rules == null) {
      Parameters.require(
          context,
          topics.stream().allMatch(topic -> topic.scoring.isEmpty()),
          SCORING,
          "is missing, but a topic has parameters for it. Add scoring.type = peer-score");
      return () -> Scores.NONE;
    }
    Parameters.require(context, parameters.isHardened, SCORING, "came with version 1.1");
    List<TopicScore> byTopic =
        topics.stream().map(topic -> rules.forTopic(context, topic)).toList();
    return () -> new ScoreFunction(rules, byTopic);
  }

  @Override
  public Optional<Scheduler> defaultSchedule() {
    return Optional.of(new Heartbeats(parameters.heartbeatTicks));
  }

  @Override
  public void onBoot(Turn turn) {
    Router router = routers.get(turn.node());
    connections.closeAll(router);
    followSubscriptions(turn, router);
    connections.onBoot(turn, router);
  }

  /** The heartbeat. */
  @Override
  public void onTick(Turn turn) {
    Router router = routers.get(turn.node());
    router.scores.onHeartbeat(turn.time());
    followSubscriptions(turn, router);
    for (TopicPeers topic : router.topics) {
      if (topic.isJoined) {
        mesh.maintain(turn, router, topic);
      } else if (topic.hasFanout) {
        mesh.maintainFanout(turn, router, topic);
      }
      if (topic.isJoined || topic.hasFanout) {
        gossip.emit(turn, router, topic);
      }
    }
    connections.onHeartbeat(turn, router);
    router.endHeartbeat(turn.time(), parameters);
  }

  private void followSubscriptions(Turn turn, Router router) {
    for (TopicPeers topic : router.topics) {
      boolean isWanted = topics.get(topic.topic).subscribersAt(turn.time()).test(turn.node());
      if (isWanted && !topic.isJoined) {
        mesh.join(turn, router, topic);
      } else if (!isWanted && topic.isJoined) {
        mesh.leave(turn, router, topic);
      }
    }
  }

  /** Publishes in one of the topics that the node may, drawn by their shares. */
  @Override
  public void onOperation(Turn turn) {
    int chosen = -1;
    double total = 0;
    for (int index = 0; index < topics.size(); index++) {
      double share = topics.get(index).shareOf(turn.node());
      total += share;
      chosen = turn.random().nextDouble() * total < share ? index : chosen;
    }
    if (chosen >= 0) {
      Topic topic = topics.get(chosen);
      Router router = routers.get(turn.node());
      int size = topic.payloadBytes.orElse(payloadBytes);
      forwarding.publish(
          turn,
          router,
          router.topics[chosen],
          new Rpc.Publish(turn.begin(PUBLISH, topic.name), chosen, true, size));
    }
  }

  @Override
  public void onMessage(Turn turn, Message message) {
    Router router = routers.get(turn.node());
    int peer = router.peers.findOrAdd(message.sender());
    router.peers.heard.add(peer);
    Rpc rpc = (Rpc) message.body();
    if (!router.peers.isOpen(peer) && !(rpc instanceof Rpc.Hello || rpc instanceof Rpc.Close)) {
      router.send(turn, peer, new Rpc.Close());
    } else if (rpc.topic() < 0 || rpc.topic() >= router.topics.length) {
      router.scores.onMisbehaviour(peer);
    } else if (!router.scores.isGraylisted(peer)
        || router.peers.direct.contains(peer)
        || rpc instanceof Rpc.OfConnection) {
      rpc.handle(this, turn, router, peer);
    }
  }

  @Override
  public void onTimer(Turn turn, Message timer) {
    Rpc.Publish message = ((Forwarding.Validated) timer.body()).message();
    forwarding.onValidated(turn, routers.get(turn.node()), message, (int) timer.longValue());
  }

  @Override
  public List<String> topicNames() {
    return topics.stream().map(topic -> topic.name).filter(Objects::nonNull).toList();
  }

  @Override
  public IntPredicate audienceOf(Operation broadcast) {
    int index = Math.max(0, topicNames().indexOf(String.valueOf(broadcast.argument())));
    return topics.get(index).subscribersAt(broadcast.beganAt());
  }

  @Override
  public int degree(int node) {
    return routers.get(node).meshes().size();
  }

  @Override
  public int neighbor(int node, int index) {
    Router router = routers.get(node);
    return router.peers.node(router.meshes().toArray()[index]);
  }

  @Override
  public boolean isNodeLocal() {
    return true;
  }
}
