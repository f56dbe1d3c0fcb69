// Where a seat reckons the cards are: whereabouts.py of the expert.
#pragma once
#include <cstring>

#include "table.h"

constexpr int COSTS = 13, SINCE = 13 * COSTS, OVER_LAST = SINCE + 2 * COSTS;
constexpr int OVER_LEAST = OVER_LAST + COSTS, KIN = OVER_LEAST + COSTS, SIGNS = 14;
constexpr int TELLS = KIN + 2 * SIGNS;

inline double tells[TELLS];

struct Reading {
  const Table& table;
  const Pack& pack;
  int seat, rivals;
  Hand unseen;
  Mask signs[SEATS][SIGNS];
  double where[SEATS][CARDS];  // the stock, then each rival's hand
  double joins[SEATS][CARDS];  // by rival

  const Seen& rival(int place) const { return table.seen[(seat + 1 + place) % table.seats]; }

  Reading(const Table& table, int seat)
      : table(table), pack(table.pack), seat(seat), rivals(table.seats - 1) {
    unseen = without(without(pack.mask, table.hands[seat]), table.pile);
    for (int place = 0; place < rivals; place++) unseen = without(unseen, rival(place).known);
    Pool pools[2];
    pools[0].cards = cards_in(unseen & table.fresh);
    pools[1].cards = cards_in(without(unseen, unseen & table.fresh));
    pools[0].sizes[0] = table.stock.size, pools[1].sizes[0] = 0;
    for (Pool& pool : pools) std::fill_n(pool.odds[0], pool.cards.size, 1);
    for (int place = 0; place < rivals; place++) {
      const Seen& seen = rival(place);
      pools[0].sizes[place + 1] = seen.fresh;
      pools[1].sizes[place + 1] = 7 - count(seen.known) - seen.fresh;
      read_signs(place);
      double odds[CARDS];
      find_odds(place, odds);
      for (Pool& pool : pools)
        for (int at = 0; at < pool.cards.size; at++)
          pool.odds[place + 1][at] = odds[pool.cards.items[at]];
    }
    for (Pool& pool : pools) balance(pool);
    add_up(pools);
    for (int place = 0; place < rivals; place++) guess_melds(place, pools);
    for (Pool& pool : pools) share_out(pool), balance(pool), balance(pool);
    add_up(pools);
  }

  template <class Visit>
  void tells_of(int place, int card, Visit visit) const {
    int cost = min(pack.cost[card], COSTS);
    tells_by_cost(place, cost, visit);
    for (int sign = 0; sign < SIGNS; sign++)
      if (signs[place][sign] & bit(card)) visit(KIN + 2 * sign + (cost > 4));
  }

 private:
  struct Pool { Cards cards; int sizes[SEATS]; double odds[SEATS][2 * CARDS]; };

  void read_signs(int place) {
    const Seen& seen = rival(place);
    Mask* sign = signs[place];
    for (Mask cards : {Mask(seen.known), seen.last_thrown, seen.thrown, seen.passed})
      for (Mask near : pack.around(cards)) *sign++ = near;
    *sign++ = pack.completing(seen.known);
    *sign = ~pack.completing(joined(seen.known, unseen));
  }

  template <class Visit>
  void tells_by_cost(int place, int cost, Visit visit) const {
    const Seen& seen = rival(place);
    int stage = 0;
    if (seen.turns) stage = 3 * min(seen.turns, 4) - (seen.last_cost >= 5) - (seen.last_cost >= 10);
    visit(stage * COSTS + cost - 1);
    visit(SINCE + min(table.reshuffles, 1) * COSTS + cost - 1);
    if (!seen.turns) return;
    visit(OVER_LAST + 6 + std::clamp(cost - seen.last_cost, -6, 6));
    visit(OVER_LEAST + 6 + std::clamp(cost - seen.least_cost, -6, 6));
  }

  void find_odds(int place, double* odds) const {
    double by_cost[1 + COSTS];
    for (int cost = 1; cost <= COSTS; cost++) {
      by_cost[cost] = 1;
      tells_by_cost(place, cost, [&](int tell) { by_cost[cost] *= tells[tell]; });
    }
    EACH(card, unseen) odds[card] = by_cost[min(pack.cost[card], COSTS)];
    for (int sign = 0; sign < SIGNS; sign++)
      EACH(card, signs[place][sign] & unseen)
        odds[card] *= tells[KIN + 2 * sign + (pack.cost[card] > 4)];
  }

  void balance(Pool& pool) const {
    int size = pool.cards.size;
    if (std::none_of(pool.sizes, pool.sizes + table.seats, [](int held) { return held; })) return;
    for (int place = 0; place <= rivals && size; place++) {
      double held = 0, *odds = pool.odds[place];
      for (int at = 0; at < size; at++) held += odds[at];
      double scale = pool.sizes[place] ? pool.sizes[place] / held : 0;
      for (int at = 0; at < size; at++) odds[at] *= scale;
    }
    share_out(pool);
  }

  void share_out(Pool& pool) const {
    int size = pool.cards.size;
    double totals[2 * CARDS];
    std::copy_n(pool.odds[0], size, totals);
    for (int place = 1; place <= rivals; place++)
      for (int at = 0; at < size; at++) totals[at] += pool.odds[place][at];
    for (int at = 0; at < size; at++) totals[at] = 1 / totals[at];
    for (int place = 0; place <= rivals; place++)
      for (int at = 0; at < size; at++) pool.odds[place][at] *= totals[at];
  }

  void add_up(const Pool (&pools)[2]) {
    std::memset(where, 0, table.seats * sizeof where[0]);
    for (const Pool& pool : pools)
      for (int place = 0; place <= rivals; place++)
        for (int at = 0; at < pool.cards.size; at++)
          where[place][pool.cards.items[at]] += pool.odds[place][at];
    for (int place = 0; place < rivals; place++)
      for (int card : cards_in(rival(place).known)) where[place + 1][card] += 1;
  }

  void guess_melds(int place, Pool (&pools)[2]) {
    const double* hand = where[place + 1];
    std::fill_n(joins[place], CARDS, 0);
    Mask taken = rival(place).known & ~pack.wilds;
    if (!taken) return;
    double parts[CARDS] = {}, doubt = 0.01;
    EACH(wild, pack.wilds) doubt += hand[wild] / 2;
    EACH(known, taken) {
      double total = doubt, part[CARDS] = {}, join[CARDS] = {};
      for (auto [a, b, _] : pack.pairs[known]) total += hand[a] * hand[b];
      for (auto [a, b, fits] : pack.pairs[known]) {
        double chance = hand[a] * hand[b] / total;
        part[a] += chance, part[b] += chance;
        EACH(card, fits) join[card] += chance;
      }
      for (int card = 0; card < CARDS; card++) {
        parts[card] = max(parts[card], part[card]);
        joins[place][card] = max(joins[place][card], join[card]);
      }
    }
    for (Pool& pool : pools)
      for (int at = 0; at < pool.cards.size; at++)
        if (int card = pool.cards.items[at]; parts[card]) {
          double& odds = pool.odds[place + 1][at];
          double part = parts[card] * odds / hand[card];
          odds += part / (1.05 - part);
        }
  }
};
