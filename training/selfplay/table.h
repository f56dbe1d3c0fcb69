// A round in play, with what everybody has seen of it (engine/computers/expert/memory.py).
#pragma once
#include "totals.h"

struct Seen {
  int turns = 0, fresh = 7, last_cost = 0, cost_before = 0, least_cost = 13, changes = 0;
  bool just_took = false, passed_low = false;
  Hand known = 0;
  Mask passed = 0, thrown = 0, last_thrown = 0;
};

struct Table {
  const Totals& totals;
  const Rules& rules = *totals.rules;
  const Pack& pack = pack_of(rules);
  int seats = totals.players.size, top = 0, reshuffles = 0, turns = 0;
  Hand hands[SEATS] = {}, pile = 0, fresh = 0, older = 0;
  Cards stock;
  Seen seen[SEATS];

  bool cut_is_banned() const { return !rules.first_lap_cut && turns < seats; }
  Mask wilds_to_keep(Hand hand) const { return pack.wilds_in(hand) <= 2 ? pack.wilds : 0; }

  void note(int seat, bool took, int threw) {
    Seen& player = seen[seat];
    Mask card = bit(threw);
    if (took) player.known = joined(player.known, bit(top));
    else player.passed |= bit(top), player.fresh++;
    player.changes += !took && card & (player.known | older);
    if (card & player.known) player.known = without(player.known, card);
    else if (card & older) older = without(older, card);
    else fresh = without(fresh, card), player.fresh = max(player.fresh - 1, 0);
    player.fresh = min(player.fresh, 7 - count(player.known));
    player.thrown |= player.last_thrown;
    player.last_thrown = card, player.just_took = took;
    player.passed_low = !took && pack.cost[top] <= rules.cut_max;
    player.cost_before = player.last_cost, player.last_cost = pack.cost[threw];
    player.least_cost = min(player.least_cost, player.last_cost);
    player.turns++, turns++;
  }

  void note_reshuffle() {
    older = joined(older, fresh), fresh = pile, reshuffles++;
    for (Seen& player : seen) player.fresh = 0;
  }
};
