/** PeerSim's file format and Java API, on top of Starling's runtime and native components. */
module io.starling.peersim {
  requires io.starling.cli;
  requires io.starling.data;
  requires io.starling.report;
  requires it.unimi.dsi.fastutil.core;
  requires static com.google.auto.service;
  requires static org.jspecify;

  // PeerSim's API is for the class path, where users' classes can join its packages.
  provides io.starling.cli.Command with
      io.starling.peersim.ConvertCommand,
      io.starling.peersim.PeersimCommand;
}
