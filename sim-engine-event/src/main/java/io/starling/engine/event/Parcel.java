package io.starling.engine.event;

import org.jspecify.annotations.Nullable;

/**
 * What a queued message needs beyond its five longs, if it is a request or a reply, is sent in a
 * pulse, or is watched or received by a transport and can't do with a {@link Postmark}. The fields
 * are those of the {@link Letter}.
 */
final class Parcel {
  long serial;
  long dueTime;
  long dueKey;
  @Nullable PendingTimer request;
  int round;
  boolean isReply;

  /** Its number on a FIFO link, or {@link Hop#UNORDERED}. */
  int sequence;

  /** How many of the receiving transports it has passed. */
  int arrivals;

  private @Nullable Object body;
  private long sentAt;

  Parcel pack(Letter letter, int linkSequence, int passed) {
    body = letter.object;
    sentAt = letter.sentAt;
    serial = letter.serial;
    dueTime = letter.dueTime;
    dueKey = letter.dueKey;
    request = letter.request;
    round = letter.round;
    isReply = letter.isReply;
    sequence = linkSequence;
    arrivals = passed;
    return this;
  }

  /** Moves the contents into a letter, whose five longs are set. */
  void unpack(Letter letter) {
    letter.object = body;
    letter.sentAt = sentAt;
    letter.serial = serial;
    letter.dueTime = dueTime;
    letter.dueKey = dueKey;
    letter.request = request;
    letter.round = round;
    letter.isReply = isReply;
    body = null;
    request = null;
  }

  boolean isStamped() {
    return dueTime != Letter.UNSTAMPED;
  }

  boolean isLateReply() {
    return request != null && isReply && !request.isRunning(round);
  }
}
