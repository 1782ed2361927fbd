package io.starling.transports.matrix;

import com.google.auto.service.AutoService;
import io.starling.api.ComponentType;
import io.starling.api.Context;
import io.starling.api.InputException;
import io.starling.api.IntRows;
import io.starling.api.Network;
import io.starling.api.NodeListener;
import io.starling.api.NumericColumn;
import io.starling.api.Packet;
import io.starling.api.Param;
import io.starling.api.Rng;
import io.starling.api.TickCheck;
import io.starling.api.Transport;
import io.starling.data.Dialect;
import io.starling.data.TableFile;
import io.starling.data.TextFile;
import java.io.IOException;
import java.io.InputStream;
import java.io.ObjectInputStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Delays a message by the measured latency between the sites of its nodes, such as those of
 * Gummadi, Saroiu and Gribble's King data (2002).
 *
 * <p>A node is at the site that has its name. If names don't match at all, nodes are dealt out to
 * the sites in turn. Initialisers can move them through the column {@code site}, counted from 0.
 */
final class LatencyMatrix implements Transport.Lossless, Transport.Predictable, NodeListener {
  enum Format {
    MATRIX,
    PAIRS,
    KING,
    BINARY_TRIANGLE
  }

  static final Param<Path> FILE = Param.inputFile("file", "The latencies");
  static final Param<Optional<Format>> FORMAT =
      Param.choice(
              "format",
              Format.class,
              "Left out, a table is pairs if its header names a source and a target, and otherwise a matrix")
          .optional();
  static final Param<Double> UNIT =
      Param.span("unit", "What 1 in the file stands for: 1ms, or 0.5ms to halve round trips")
          .atLeast(0)
          .orElse(1.0);
  static final Param<Optional<Long>> MISSING =
      Param.ticks("missing", "Delay where the file gives none; left out, that is an error")
          .optional();
  static final Param<Optional<Long>> SAME_SITE =
      Param.ticks(
              "same-site",
              "Delay between two nodes of one site; left out, the file's, or 'missing'")
          .optional();
  static final Param<Boolean> ROUND_TRIPS =
      Param.flag("round-trips", "The file has round trips, so take half of each");
  static final Param<Boolean> ROUND_DOWN =
      Param.flag("round-down", "Drop a latency's fraction of a tick, rather than round it");

  @AutoService(ComponentType.class)
  public static final class Type extends ComponentType {
    public Type() {
      super(
          "latency-matrix",
          "Delays each message by the measured latency between two sites",
          LatencyMatrix.class,
          LatencyMatrix::new,
          FILE,
          FORMAT,
          UNIT,
          ROUND_TRIPS,
          ROUND_DOWN,
          MISSING,
          SAME_SITE,
          TableFile.SOURCE.key(),
          TableFile.TARGET.key(),
          PairsFile.LATENCY.key(),
          Dialect.SEPARATOR,
          Dialect.DECIMAL_MARK,
          Dialect.HEADER);
    }
  }

  private final Network network;
  private final Latencies latencies;
  private final IntRows sites;
  private int[] sitesByName = new int[0];

  private LatencyMatrix(Context context) {
    network = context.network();
    Latencies.Rounding rounding =
        new Latencies.Rounding(
            context.get(ROUND_TRIPS) ? 0.5 : 1, context.get(ROUND_DOWN), new TickCheck());
    latencies = read(context, rounding);
    rounding.check().require(context, UNIT);
    // PeerSim's two formats define a site's delay to itself as 0.
    boolean isPeerSims =
        context
            .get(FORMAT)
            .filter(format -> format == Format.KING || format == Format.BINARY_TRIANGLE)
            .isPresent();
    boolean isZero = isPeerSims && !context.isSet(MISSING);
    latencies.complete(
        context.get(MISSING),
        context.get(SAME_SITE).or(() -> isZero ? Optional.of(0L) : Optional.empty()));
    context.explain(
        FILE,
        latencies.layout
            + "; "
            + latencies.sites
            + " sites, with delays from "
            + latencies.min()
            + " to "
            + latencies.max()
            + " ticks");
    sites = context.intRows("site", 1);
    context.expose("site", new SiteColumn());
    context.onceAssembled(() -> matchNames(context));
    context.onceAssembled(() -> checkSharedSites(context));
  }

  private static Latencies read(Context context, Latencies.Rounding rounding) {
    Path file = context.get(FILE);
    double unitTicks = context.get(UNIT);
    Format format = context.get(FORMAT).orElse(Format.MATRIX);
    if (format == Format.KING) {
      return KingFile.read(file, unitTicks, rounding);
    }
    if (format == Format.BINARY_TRIANGLE) {
      return readBinary(file, unitTicks, rounding);
    }
    try (TableFile table =
        new TableFile(context, file, TableFile.SOURCE, TableFile.TARGET, PairsFile.LATENCY)) {
      boolean namesPairs =
          (table.has(TableFile.SOURCE) && table.has(TableFile.TARGET) && !table.isIndex(0))
              || table.has(PairsFile.LATENCY);
      boolean isLabelled =
          table.rows.sample().stream().anyMatch(row -> table.rows.header().contains(row.get(0)));
      return format == Format.PAIRS || (namesPairs && !isLabelled && !context.isSet(FORMAT))
          ? PairsFile.read(context, table, rounding)
          : GridFile.read(table.rows, new Cells(context, unitTicks), rounding);
    }
  }

  /** With more nodes than sites, some share one. Others that come to are found as they send. */
  private void checkSharedSites(Context context) {
    int shared = Math.min(latencies.sites, network.initialSize() - latencies.sites);
    for (int site = 0; site < shared; site++) {
      if (latencies.get(site, site) == Latencies.UNKNOWN) {
        throw latencies.noDelayWithin(site);
      }
      if (latencies.get(site, site) == 0 && !context.isSet(SAME_SITE) && !context.isSet(MISSING)) {
        context
            .run()
            .note(
                context.name()
                    + " adds no delay between two nodes of one site. Set 'same-site' to give them one");
        return;
      }
    }
  }

  /** Reads ints only, so no object in the stream is ever made. */
  private static Latencies readBinary(Path file, double unitTicks, Latencies.Rounding rounding) {
    try (InputStream bytes = TextFile.bytes(file);
        ObjectInputStream in = new ObjectInputStream(bytes)) {
      Latencies all = new Latencies(file, "binary triangle", in.readInt(), List.of(), rounding);
      for (int from = 0; from < all.sites; from++) {
        for (int to = from + 1; to < all.sites; to++) {
          all.set(from, to, in.readInt() * unitTicks);
        }
      }
      return all;
    } catch (IOException e) {
      throw new InputException(file + ": is not a whole triangular matrix in a Java object stream");
    }
  }

  private void matchNames(Context context) {
    Map<String, Integer> byName = new HashMap<>();
    latencies.names.forEach(name -> byName.put(name, byName.size()));
    int[] found = new int[byName.isEmpty() ? 0 : network.initialSize()];
    Arrays.setAll(found, node -> byName.getOrDefault(context.nodeName(node), -1));
    int stray =
        IntStream.range(0, found.length).filter(node -> found[node] < 0).findFirst().orElse(-1);
    if (stray < 0) {
      sitesByName = found;
    } else if (IntStream.range(0, found.length)
        .anyMatch(node -> found[node] >= 0 && !context.nodeName(node).matches("\\d+"))) {
      throw context.reject(FILE, "names some nodes, but not '" + context.nodeName(stray) + "'");
    }
  }

  @Override
  public void start(Rng random) {
    for (int index = 0; index < network.size(); index++) {
      onJoin(network.get(index), random);
    }
  }

  @Override
  public void onJoin(int node, Rng random) {
    sites.set(node, 0, node < sitesByName.length ? sitesByName[node] : node % latencies.sites);
  }

  @Override
  public void send(Packet packet) {
    if (network.contains(packet.receiver())) {
      int site = sites.get(packet.sender(), 0);
      long delay = latencies.get(site, sites.get(packet.receiver(), 0));
      if (delay == Latencies.UNKNOWN && packet.sender() != packet.receiver()) {
        throw latencies.noDelayWithin(site);
      }
      packet.forward(Math.max(0, delay));
    }
  }

  @Override
  public long minDelayTicks() {
    return latencies.min();
  }

  @Override
  public long maxDelayTicks() {
    return latencies.max();
  }

  @Override
  public boolean isNodeLocal() {
    return true;
  }

  private final class SiteColumn implements NumericColumn {
    @Override
    public double getAsDouble(int node) {
      return sites.get(node, 0);
    }

    @Override
    public void setFromDouble(int node, double site) {
      if (site != Math.rint(site) || site < 0 || site >= latencies.sites) {
        throw new InputException(
            "there is no site " + site + ". They count from 0 to " + (latencies.sites - 1));
      }
      sites.set(node, 0, (int) site);
    }

    @Override
    public boolean isWhole() {
      return true;
    }
  }
}
