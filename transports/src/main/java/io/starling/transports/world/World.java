package io.starling.transports.world;

import com.google.auto.service.AutoService;
import io.starling.api.ComponentType;
import io.starling.api.Context;
import io.starling.api.Network;
import io.starling.api.NodeListener;
import io.starling.api.NumericColumn;
import io.starling.api.Packet;
import io.starling.api.Param;
import io.starling.api.Rng;
import io.starling.api.Transport;
import io.starling.api.hooks.Compound;
import io.starling.transports.Rates;
import io.starling.transports.shared.SharedBandwidth;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.LongStream;

/**
 * Regions with their shares of the nodes, the latencies between them, and access rates. The first
 * nodes are dealt out at random, in the exact shares. A newcomer draws its region, unless it
 * replaces another node.
 */
final class World implements Compound, Transport.Lossless, Transport.Predictable, NodeListener {
  enum Access {
    SHARED,
    SIMBLOCK,
    UNLIMITED
  }

  static final Param<Published> TABLE =
      Param.choice("table", Published.class, "Published figures").orElse(Published.BITCOIN_2019);
  static final Param<Optional<Path>> FILE =
      Param.inputFile("file", "In place of those: your own table of regions").optional();
  static final Param<Access> ACCESS =
      Param.choice(
              "access",
              Access.class,
              "How the rates act: as in shared-bandwidth, as in SimBlock, or not at all")
          .orElse(Access.SHARED);

  @AutoService(ComponentType.class)
  public static final class Type extends ComponentType {
    public Type() {
      super(
          "world",
          "Puts nodes into regions, with the latencies between those and their access rates",
          World.class,
          World::new,
          TABLE,
          FILE,
          ACCESS,
          SharedBandwidth.SLOW_START,
          SharedBandwidth.INITIAL_WINDOW,
          SharedBandwidth.RESTART_AFTER);
    }
  }

  private static final double BYTES_PER_MEGABIT = 125_000;

  final List<Region> regions;
  private final Network network;
  private final long[][] latencyTicks;
  private final double totalShare;
  private final Optional<Transport> access;
  private final Optional<NodeListener> accessListener;

  /** By the node's id, so that a message to a removed node has a latency too. */
  private final IntArrayList regionOf = new IntArrayList();

  private World(Context context) {
    network = context.network();
    regions = context.get(FILE).map(RegionFile::read).orElseGet(() -> context.get(TABLE).regions());
    totalShare = regions.stream().mapToDouble(Region::share).sum();
    if (totalShare == 0 || Double.isInfinite(totalShare)) {
      throw context.reject(FILE, "needs shares that have a finite sum above 0");
    }
    double ticksPerMs = context.run().ticksPerSecond() / 1000;
    latencyTicks = new long[regions.size()][];
    Arrays.setAll(
        latencyTicks,
        from ->
            regions.get(from).latenciesMs().stream()
                .mapToLong(ms -> Math.round(ms * ticksPerMs))
                .toArray());
    if (ticksPerMs < 0.1) {
      throw context.reject("has latencies in milliseconds. Set simulation.tick to 1ms, or less");
    }
    access = accessStage(context);
    accessListener = access.map(NodeListener.class::cast);
    context.expose("region", NumericColumn.view(this::regionOf));
  }

  private Optional<Transport> accessStage(Context context) {
    Access model = context.get(ACCESS);
    if (model == Access.UNLIMITED) {
      return Optional.empty();
    }
    Rates up = rates(context, "uplink", Region::uplinkMbps);
    Rates down = rates(context, "downlink", Region::downlinkMbps);
    if (model == Access.SIMBLOCK) {
      return Optional.of(new SimBlockAccess(context, up, down));
    }
    return up.areLimited() || down.areLimited()
        ? Optional.of(SharedBandwidth.of(context, up, down))
        : Optional.empty();
  }

  private Rates rates(Context context, String name, ToDoubleFunction<Region> mbps) {
    Rates.Source source =
        (node, random) -> mbps.applyAsDouble(regions.get(regionOf(node))) * BYTES_PER_MEGABIT;
    return new Rates(
        context, name, Double.isFinite(mbps.applyAsDouble(regions.get(0))) ? source : null);
  }

  int regionOf(int node) {
    return regionOf.getInt(node);
  }

  /** The region at a point from 0 to 1, if the regions lie side by side by their shares. */
  private int regionAt(double point) {
    double rest = point * totalShare;
    int region = 0;
    while (region < regions.size() - 1 && rest >= regions.get(region).share()) {
      rest -= regions.get(region++).share();
    }
    return region;
  }

  @Override
  public void start(Rng random) {
    int[] dealt = new int[network.born()];
    Arrays.setAll(dealt, index -> regionAt((index + 0.5) / dealt.length));
    regionOf.addElements(0, random.sample(dealt, dealt.length));
    access.ifPresent(stage -> stage.start(random));
  }

  @Override
  public void onJoin(int node, Rng random) {
    int place = network.placeOf(node);
    regionOf.add(place == node ? regionAt(random.nextDouble()) : regionOf(place));
    accessListener.ifPresent(stage -> stage.onJoin(node, random));
  }

  @Override
  public void onCrash(int node) {
    accessListener.ifPresent(stage -> stage.onCrash(node));
  }

  @Override
  public void onRemove(int node) {
    accessListener.ifPresent(stage -> stage.onRemove(node));
  }

  @Override
  public void send(Packet packet) {
    packet.forward(latencyTicks[regionOf(packet.sender())][regionOf(packet.receiver())]);
  }

  @Override
  public Optional<Transport> secondStage() {
    return access;
  }

  @Override
  public long minDelayTicks() {
    return latencies().min().orElseThrow();
  }

  @Override
  public long maxDelayTicks() {
    return latencies().max().orElseThrow();
  }

  private LongStream latencies() {
    return Arrays.stream(latencyTicks).flatMapToLong(Arrays::stream);
  }

  @Override
  public boolean isNodeLocal() {
    return true;
  }
}
