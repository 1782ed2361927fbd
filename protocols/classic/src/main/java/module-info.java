import org.jspecify.annotations.NullMarked;

/** Textbook distributed algorithms as state tables, and the controls that start and count them. */
@NullMarked
module io.starling.classic {
  requires io.starling.machine;
  requires static com.google.auto.service;
  requires static org.jspecify;

  provides io.starling.api.ComponentType with
      io.starling.classic.NodeIds.Type,
      io.starling.classic.StateCounts.Type,
      io.starling.classic.WakeUp.Type,
      io.starling.classic.elections.ChangRoberts.Type,
      io.starling.classic.elections.HirschbergSinclair.Type,
      io.starling.classic.elections.Vitanyi.Type,
      io.starling.classic.sharing.ChandyMisra.Type,
      io.starling.classic.sharing.CountingNetwork.Type,
      io.starling.classic.sharing.RicartAgrawala.Type,
      io.starling.classic.trees.BreadthFirstTree.Type,
      io.starling.classic.trees.GallagerHumbletSpira.Type,
      io.starling.classic.waves.BroadcastAck.Type,
      io.starling.classic.waves.ChandyLamport.Type,
      io.starling.classic.waves.Echo.Type;
}
