// A round played out, and the lessons that its pupils draw from it.
//
// Luck swamps the difference between two moves. So besides what each move came to, a pupil plays
// its first and second choices for a lap on copies of the table, with the same cards to come.
// After two discards, the next draws from the two hands make a pair as well.
#pragma once
#include <optional>
#include <random>

#include "pupil.h"

// How much of a move's target comes from what followed, not from the next estimate.
constexpr float TRACE = 0.7;
// The noise added to each option's worth; a second choice is tried if it then comes first.
constexpr double DOUBT = 0.05;
// The least chance of a try, since the coach has to price blunders too.
constexpr double WHIM = 0.04;
// The cards over which the worth of a draw is averaged.
constexpr int DRAWS = 2;

struct Lesson { float inputs[INPUTS], head, target; };

inline std::vector<Lesson> lessons, pairs;
inline double tells_held[TELLS], tells_expected[TELLS];
inline std::mt19937_64 chance;
inline double uniform() { return ((chance() >> 11) + 1) * 0x1p-53; }

// A game that the engine checks has the engine's shuffles, and its decisions are written down.
struct Decision { float number, card, cuts, inputs[INPUTS]; };
inline std::vector<Decision> decisions;
inline void (*engine_shuffle)(uint8_t* cards, int size, int round, int pass);

struct Round {
  Table table;
  int seat, pupils;  // on turn; a bit for the number of each seat that a pupil plays
  uint64_t key;
  bool studied, over = false;
  int chinchon = -1;
  Points points{};
  struct Step { int seat, lesson; float worth; };
  std::vector<Step> steps;

  void deal() {
    Cards& stock = table.stock;
    restock(table.pack.mask);
    int dealt = 7 * table.seats;
    for (int at = 0; at < dealt; at++)
      table.hands[at / 7] = joined(table.hands[at / 7], bit(stock.items[at]));
    std::copy(stock.begin() + dealt, stock.end(), stock.begin()), stock.size -= dealt;
    table.pile = bit(table.top = stock.items[--stock.size]);
    table.fresh = without(table.pack.mask, table.pile);
  }

  void play_out() {
    while (!over) move();
    if (!studied) return;
    float targets[SEATS];
    for (int seat = 0; seat < table.seats; seat++)
      targets[seat] = reward(table.totals, seat, points, chinchon);
    for (auto step = steps.rbegin(); step != steps.rend(); step++) {
      float& target = targets[step->seat];
      if (step->lesson >= 0) lessons[step->lesson].target = target;
      target = TRACE * target + (1 - TRACE) * step->worth;
    }
  }

 private:
  int number() const { return table.totals.players.items[seat].number; }

  // Each card's place is keyed, so that two piles that differ a little are shuffled much alike.
  void restock(Hand cards) {
    Cards& stock = table.stock = cards_in(cards);
    if (engine_shuffle)
      return engine_shuffle(stock.items, stock.size, table.totals.played + 1, table.reshuffles);
    uint64_t places[2 * CARDS];
    for (int at = 0; at < stock.size; at++) {
      int card = stock.items[at], twin = at && card == stock.items[at - 1];
      uint64_t mixed = key + (128 * table.reshuffles + 64 * twin + card + 1) * 0x9E3779B97F4A7C15;
      mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9;
      places[at] = ((mixed ^ mixed >> 27) * 0x94D049BB133111EB & ~0xFFull) | card;
    }
    std::sort(places, places + stock.size);
    std::copy_n(places, stock.size, stock.items);
  }

  void move() { pupils >> number() & 1 ? pupil_moves() : tips_move(); }

  void tips_move() {
    Hand& hand = table.hands[seat];
    Mask top = tips_take(table, seat) ? bit(table.top) : 0;
    if (!top) make({-1, false});
    make(tips_end(table, seat, joined(hand, top), hand & ~top));
  }

  void pupil_moves() {
    Reading reading(table, seat);
    Options options(reading, studied && uniform() < 4 * WHIM);
    const Option& best = options.best();
    if (studied) {
      steps.push_back({seat, best.head == CERTAIN ? -1 : int(lessons.size()), best.worth});
      if (best.head != CERTAIN) write(lessons, options, best, 0), try_another(options, best);
      if (count(table.hands[seat]) == 7 && uniform() < 0.25) check_tells(reading);
    }
    make(best.ending);
    if (engine_shuffle) copy_inputs(options, best, decisions.back().inputs);
  }

  void try_another(const Options& options, const Option& best) const {
    const Option* other = nullptr;
    bool whim = uniform() < WHIM;
    double most = whim ? -1e9 : best.worth - DOUBT * std::log(-std::log(uniform()));
    for (const Option& option : options) {
      double worth = (whim ? 0 : option.worth) - DOUBT * std::log(-std::log(uniform()));
      if (&option != &best && worth > most) most = worth, other = &option;
    }
    if (other) compare(options, best, *other);
  }

  void compare(const Options& options, const Option& one, const Option& other) const {
    const Option* tried[] = {&one, &other};
    std::optional<Options> next[2];
    Round copies[] = {copy(), copy()};
    for (int at : {0, 1}) {
      Round& lap = copies[at];
      float luck = lap.play_a_lap(*tried[at]);
      float worth = lap.over ? reward(table.totals, seat, lap.points, lap.chinchon)
                             : next[at].emplace(Reading(lap.table, seat)).best().worth;
      write(pairs, options, *tried[at], worth - luck);
    }
    // A lap stops short of the next draw, which is where two discards show their difference.
    for (int at : {0, 1})
      if (tried[at]->head != PLAYING_ON || !next[at] || !next[at]->drawing()) return;
    for (int at : {0, 1}) write(pairs, *next[at], *next[at]->drawing(), copies[at].mean_draw());
  }

  Round copy() const { return {table, seat, pupils, key, false}; }

  // Gives the luck of its draw, if it began with one: its worth less that of the mean draw.
  float play_a_lap(const Option& option) {
    int mine = seat;
    float luck = 0;
    if (option.head == DRAWING) {
      Round before = copy();
      make(option.ending);
      Options drawn(Reading(table, seat));
      luck = drawn.best().worth - before.mean_draw(drawn.best().worth);
      make(drawn.best().ending);
    } else make(option.ending);
    while (!over && seat != mine) move();
    return luck;
  }

  // The mean worth of drawing each of the stock's top cards; the first may be known already.
  float mean_draw(std::optional<float> of_the_top = {}) const {
    int draws = min(table.stock.size, DRAWS);
    float total = of_the_top.value_or(0);
    for (int depth = bool(of_the_top); depth < draws; depth++) {
      Round drawn = copy();
      std::swap(drawn.table.stock.end()[-1], drawn.table.stock.end()[-1 - depth]);
      drawn.make({-1, false});
      total += Options(Reading(drawn.table, seat)).best().worth;
    }
    return total / draws;
  }

  // With no card, it is a draw from the stock.
  void make(Ending ending) {
    if (engine_shuffle)
      decisions.push_back({float(number()), float(ending.card), float(ending.cuts)});
    Hand& hand = table.hands[seat];
    if (ending.card < 0) hand = joined(hand, bit(table.stock.items[--table.stock.size]));
    else end_turn(ending);
  }

  // A hand of seven takes the pile's card on the way.
  void end_turn(Ending ending) {
    Hand& hand = table.hands[seat];
    bool took = count(hand) == 7;
    if (took) hand = joined(hand, bit(table.top)), table.pile = without(table.pile, bit(table.top));
    // The card not drawn goes under the stock, so that copies of a table keep their later draws.
    if (Cards& stock = table.stock; took && !engine_shuffle)
      std::rotate(stock.begin(), stock.end() - 1, stock.end());
    hand = without(hand, bit(ending.card));
    table.note(seat, took, ending.card);
    over = true;
    if (table.pack.is_chinchon(hand)) chinchon = seat;
    else if (ending.cuts)
      points = Showdown(table.pack, table.rules).score(table.hands, table.seats, seat);
    else if (table.turns >= 25 * table.seats)
      for (int seat = 0; seat < table.seats; seat++)
        points[seat] = Splits(table.hands[seat], table.pack, table.rules).least().points;
    else over = false;
    if (!over && !table.stock.size) table.note_reshuffle(), restock(table.pile), table.pile = 0;
    table.pile = joined(table.pile, bit(table.top = ending.card));
    seat = (seat + 1) % table.seats;
  }

  static void copy_inputs(const Options& options, const Option& option, float* inputs) {
    std::copy_n(option.inputs, PROSPECTS, std::copy_n(options.situation, SITUATION, inputs));
  }

  static void write(std::vector<Lesson>& rows, const Options& options, const Option& option,
                    float target) {
    Lesson& lesson = rows.emplace_back();
    copy_inputs(options, option, lesson.inputs);
    lesson.head = option.head, lesson.target = target;
  }

  static void check_tells(const Reading& reading) {
    for (int place = 0; place < reading.rivals; place++) {
      Hand hand = reading.table.hands[(reading.seat + 1 + place) % reading.table.seats];
      EACH(card, reading.unseen) reading.tells_of(place, card, [&](int tell) {
        tells_held[tell] += copies(hand, card);
        tells_expected[tell] += reading.where[place + 1][card];
      });
    }
  }
};
