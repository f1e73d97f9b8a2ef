#include "sqlite/heeding.h"

#include "base/number.h"

/* One use of a table, whose constants are being taken in. */
typedef struct {
    const Covering *covering;
    const Cover *asked;
    const Cover *cover;
    Cover *growing;       /* the same, or NULL if it may not grow for the constant at hand */
    unsigned named_rules; /* as bits of their places in the cover */
} Heeding;

Buffer advice_for(const Covering *covering, Key key, const char *values) {
    Buffer advice = {0};
    if (covering->option)
        BUFFER_ADD(&advice, "give ", covering->option, KEY_NAMES[key], " ", values);
    else
        BUFFER_ADD(&advice, "give each use of the table a condition with constants on ",
                   KEY_NAMES[key]);
    return advice;
}

/* `has` is what it covers already, where that is short enough to say. */
static Status refuse(const Heeding *heeding, const Mention *mention, const char *has,
                     Error *error) {
    const char *key = KEY_NAMES[mention->key];
    if (mention_is_open(mention))
        return BAD_INPUT(error, "%s %s %s goes beyond what is covered; to say which you mean, %s",
                         key, mention->high == NO_BOUND ? ">=" : "<=",
                         DIGITS(mention->high == NO_BOUND ? mention->low : mention->high),
                         advice_for(heeding->covering, mention->key, "LIST").text);
    Buffer named = {0}, all = {0};
    BUFFER_ADD(&named, mention->text.text[0] ? mention->text.text : DIGITS(mention->low));
    if (mention->high > mention->low && !mention->text.text[0])
        BUFFER_ADD(&named, "-", DIGITS(mention->high));
    BUFFER_ADD(&all, heeding->covering->way == COVER_STAYS ? "" : has);
    buffer_add_item(&all, ",", named.text);
    return BAD_INPUT(error, "%s %s is not covered; for those rows, %s", key, named.text,
                     advice_for(heeding->covering, mention->key, all.text).text);
}

static Status heed_rules(Heeding *heeding, const Mention *mention, Error *error) {
    const Cover *cover = heeding->cover;
    Rules rules;
    TRY(rules_parse(text_of(mention->text.text), &rules, error));
    if (strcmp(rules_text(rules).text, mention->text.text) != 0)
        return BAD_INPUT(error, "the rules '%s' are spelt '%s' in a table", mention->text.text,
                         rules_text(rules).text);
    if (heeding->growing)
        cover_add_rules(heeding->growing, rules, cover_usual_sizes(heeding->asked, cover, rules));
    if (cover_find_rules(cover, rules) < cover->rules_count) {
        heeding->named_rules |= 1U << cover_find_rules(cover, rules);
        return HAND24_OK;
    }
    Buffer has = {0};
    for (size_t i = 0; i < cover->rules_count; i++)
        buffer_add_item(&has, ",", cover->rules[i].name.text);
    return refuse(heeding, mention, has.text, error);
}

/*
 * The numbers that must be covered, which may be none. A range with an open end asks for the number
 * at its other end. If the user has listed the numbers, it only filters those.
 */
static Status span_asked(const Mention *mention, Span possible, Span *within, Span *needed,
                         Error *error) {
    if (mention->high < possible.low || mention->low > possible.high)
        return BAD_INPUT(error, "it has no %s %s %d", KEY_NAMES[mention->key],
                         mention->high < possible.low ? "below" : "above",
                         mention->high < possible.low ? possible.low : possible.high);
    *needed = *within =
        (Span){mention->low > possible.low ? (int32_t)mention->low : possible.low,
               mention->high < possible.high ? (int32_t)mention->high : possible.high};
    if (span_size(*within) == span_size(possible))
        *needed = (Span){1, 0};
    else if (mention->low == -NO_BOUND)
        needed->low = needed->high;
    else if (mention->high == NO_BOUND)
        needed->high = needed->low;
    return HAND24_OK;
}

static Status heed_highest(const Heeding *heeding, const Mention *mention, Span needed,
                           Error *error) {
    if (needed.high <= heeding->cover->highest)
        return HAND24_OK;
    if (needed.high > HIGHEST_REACH)
        return BAD_INPUT(error, "it has targets up to %d; for %d, use hand24_count or hand24_find",
                         HIGHEST_REACH, needed.high);
    if (!heeding->growing || mention->high == NO_BOUND)
        return BAD_INPUT(
            error,
            "it ends at the target %d, unless each use of it has a condition such as target <= %d",
            heeding->cover->highest, needed.high);
    heeding->growing->highest = needed.high;
    return HAND24_OK;
}

/* Such as `1-10,24`. If that would be long, it is one range from the first to the last. */
static Buffer ranges_in_short(const Ranges *ranges) {
    enum { LONGEST = 40 };
    Buffer text = {0};
    for (size_t from = 0, to; from < ranges->count && text.length <= LONGEST; from = to + 1) {
        for (to = from; to + 1 < ranges->count && ranges->values[to + 1] == ranges->values[to] + 1;)
            to++;
        buffer_add_item(&text, ",", DIGITS(ranges->values[from]));
        if (to > from)
            BUFFER_ADD(&text, "-", DIGITS(ranges->values[to]));
    }
    if (text.length > LONGEST) {
        buffer_clear(&text);
        BUFFER_ADD(&text, DIGITS(ranges->values[0]), "-",
                   DIGITS(ranges->values[ranges->count - 1]));
    }
    return text;
}

Status refuse_targets(const Covering *covering, const Cover *cover, const Ranges *lacking,
                      Error *error) {
    int32_t highest = lacking->values[lacking->count - 1];
    if (covering->has_every_target)
        return heed_value(covering, cover, 0, &(Mention){KEY_TARGET, .low = highest, highest},
                          error);
    Mention all = {KEY_TARGET, .text = text_excerpt(text_of(ranges_in_short(lacking).text))};
    return refuse(&(Heeding){.covering = covering}, &all, ranges_in_short(&cover->targets).text,
                  error);
}

static Status heed_target(const Heeding *heeding, const Mention *mention, Error *error) {
    const Ranges *targets = &heeding->cover->targets;
    Span within, needed;
    TRY(span_asked(mention, (Span){1, HAND24_MAX_TARGET}, &within, &needed, error));
    if (heeding->covering->has_every_target)
        return heed_highest(heeding, mention, needed, error);
    if (mention_is_open(mention) && heeding->asked->targets.count &&
        ranges_count(targets, within) > 0)
        return HAND24_OK;
    for (int32_t target = needed.low;
         heeding->growing && !mention_is_open(mention) && target <= needed.high; target++)
        if (!ranges_add(&heeding->growing->targets, target))
            return BAD_INPUT(error, "it can cover at most %d targets", MAX_RANGE_VALUES);
    if (ranges_count(targets, needed) == span_size(needed))
        return HAND24_OK;
    return refuse(heeding, mention, ranges_in_short(targets).text, error);
}

/* Of the `rules` that could have these sizes, each that is named must; or else any one. */
static Status heed_size(const Heeding *heeding, const Mention *mention, unsigned rules,
                        Error *error) {
    const Cover *cover = heeding->cover;
    Span within, needed;
    TRY(span_asked(mention, (Span){MIN_CARDS, cover->highest ? MAX_REACH_SIZE : MAX_CARDS}, &within,
                   &needed, error));
    unsigned in_all = ~0U, in_any = cover_sizes(cover, rules);
    for (size_t i = 0; i < cover->rules_count; i++)
        in_all &= rules >> i & 1 ? cover->rules[i].sizes : ~0U;
    unsigned lacking = span_as_sizes(needed) & ~(heeding->named_rules ? in_all : in_any);
    if (!lacking || (mention_is_open(mention) && heeding->asked->sizes & span_as_sizes(within)))
        return HAND24_OK;
    if (heeding->growing && !mention_is_open(mention)) {
        for (size_t i = 0; i < cover->rules_count; i++)
            heeding->growing->rules[i].sizes |= rules >> i & 1 ? lacking : 0;
        return HAND24_OK;
    }
    Buffer has = {0};
    for (; in_any; in_any &= in_any - 1)
        buffer_add_item(&has, ",", DIGITS(__builtin_ctz(in_any)));
    return refuse(heeding, mention, has.text, error);
}

/* The deck that it names has the old hands too, so that following the advice comes to an end. */
static Status refuse_hand(const Heeding *heeding, const Hand *hand, Error *error) {
    const Deck *deck = cover_deck(heeding->cover, heeding->cover->rules[0].rules);
    int lowest = hand->cards[0] > 0 && !deck->copies[0], highest = hand->cards[hand->size - 1];
    if (!heeding->covering->option)
        return BAD_INPUT(error, "the deck does not hold the hand %s", hand_key(hand).text);
    return BAD_INPUT(error, "the deck does not hold the hand %s; for its rows, give %sdeck %d-%d",
                     hand_key(hand).text, heeding->covering->option, lowest,
                     highest > deck->highest ? highest : deck->highest);
}

static Status heed_hand(const Heeding *heeding, const Mention *mention, unsigned rules,
                        Error *error) {
    const char *text = mention->text.text;
    const Cover *cover = heeding->cover;
    Hand hand;
    if (!hand_of_key(text_of(text), &hand)) {
        TRY(hand_parse(text_of(text), 0, &hand, error));
        return BAD_INPUT(error,
                         "a table spells the hand '%s' as '%s'; write that, or hand24_key('%s')",
                         text, hand_key(&hand).text, text);
    }
    if (heeding->covering->way == COVER_BY_ARGUMENTS)
        return HAND24_OK;
    for (size_t i = 0; i < cover->rules_count; i++)
        if (!deck_holds(cover_deck(cover, cover->rules[i].rules), &hand))
            rules &= ~(1U << i);
    if (!rules)
        return refuse_hand(heeding, &hand, error);
    return heed_size(heeding, &(Mention){KEY_SIZE, .low = hand.size, hand.size}, rules, error);
}

bool covering_has_key(const Covering *covering, Key key) {
    return key == KEY_HAND ? covering->has_hand
                           : covering->way != COVER_BY_ARGUMENTS ||
                                 (key == KEY_TARGET && covering->has_every_target);
}

static Status heed(Heeding *heeding, const Mention *mention, Error *error) {
    unsigned rules = heeding->named_rules
                         ? heeding->named_rules
                         : (unsigned)((UINT64_C(1) << heeding->cover->rules_count) - 1);
    if (!covering_has_key(heeding->covering, mention->key))
        return HAND24_OK;
    switch (mention->key) {
    case KEY_RULES: return heed_rules(heeding, mention, error);
    case KEY_TARGET: return heed_target(heeding, mention, error);
    case KEY_SIZE: return heed_size(heeding, mention, rules, error);
    default: return heed_hand(heeding, mention, rules, error);
    }
}

Status heed_value(const Covering *covering, const Cover *cover, unsigned rules,
                  const Mention *value, Error *error) {
    return heed(&(Heeding){covering, cover, cover, .named_rules = rules}, value, error);
}

bool could_be_covered(const Mention *value) {
    Text text = text_of(value->text.text);
    switch (value->key) {
    case KEY_RULES: return rules_parse(text, &(Rules){0}, NULL) == HAND24_OK;
    case KEY_HAND: return hand_parse(text, 0, &(Hand){0}, NULL) == HAND24_OK;
    case KEY_SIZE: return value->low >= MIN_CARDS && value->low <= MAX_CARDS;
    default: return value->low >= 1 && value->low <= HAND24_MAX_TARGET;
    }
}

static bool is_own(const Covering *covering, const Mentions *mentions, size_t use_at) {
    return sql_names(&mentions->text, mentions->uses[use_at], WORDS(covering->table));
}

bool is_used_by_name(const Covering *covering, const Mentions *mentions) {
    size_t use_at = 0;
    while (use_at < mentions->use_count && !is_own(covering, mentions, use_at))
        use_at++;
    return use_at < mentions->use_count;
}

bool is_about_table(const Covering *covering, const Mentions *mentions, const Mention *mention) {
    for (size_t at = 0; at < mentions->use_count; at++)
        if (is_own(covering, mentions, at) && mention_may_be_about(mentions, mention, at))
            return true;
    /* Through a view, any column that has no other table may be this one's. */
    return !mention->use && covering->way == COVER_GROWS && !is_used_by_name(covering, mentions);
}

/* A table of every target begins at 1, so there an upper bound is enough. */
static bool is_closed(const Covering *covering, const Mention *mention) {
    return !mention_is_open(mention) ||
           (mention->key == KEY_TARGET && covering->has_every_target && mention->high < NO_BOUND);
}

/* The keys that a use keeps to constants, so that more of them would give it no more rows. */
static unsigned keys_pinned(const Covering *covering, const Mentions *mentions, size_t use_at) {
    unsigned pinned = 0;
    for (size_t i = 0; i < mentions->count; i++) {
        const Mention *mention = &mentions->items[i];
        if (mention->is_filter && mention_is_about(mentions, mention, mentions->uses[use_at]) &&
            is_closed(covering, mention))
            pinned |=
                mention->key < KEY_SIZE ? 1U << mention->key : 1U << KEY_SIZE | 1U << KEY_HAND;
    }
    return pinned;
}

/* The rules come first, since they settle the deck. What cannot make the cover grow comes last. */
enum { TURNS = 4 };
static int turn_of(const Mention *mention) {
    return 2 * (mention->key != KEY_RULES) + (!mention->is_filter || mention->high == NO_BOUND);
}

static Status heed_use(Heeding heeding, const Mentions *mentions, size_t use_at, Cover *cover,
                       unsigned growing, Error *error) {
    const Covering *covering = heeding.covering;
    unsigned pinned = keys_pinned(covering, mentions, use_at);
    for (int turn = 0; turn < TURNS; turn++) {
        for (size_t i = 0; i < mentions->count; i++) {
            const Mention *mention = &mentions->items[i];
            bool is_pinned = pinned >> mention->key & 1;
            bool is_moot = is_pinned && !is_closed(covering, mention);
            bool may_come_by_join = !is_pinned && covering->way == COVER_GROWS &&
                                    mention_may_spread(mentions, mention, use_at);
            if (turn_of(mention) != turn || is_moot ||
                !(may_come_by_join || mention_may_be_about(mentions, mention, use_at)))
                continue;
            unsigned named = heeding.named_rules;
            heeding.growing = growing >> mention->key & 1 ? cover : NULL;
            TRY(heed(&heeding, mention, error));
            heeding.named_rules = may_come_by_join ? named : heeding.named_rules;
        }
    }
    return HAND24_OK;
}

unsigned keys_pinned_by_all(const Covering *covering, const Mentions *mentions) {
    unsigned pinned = is_used_by_name(covering, mentions) ? ~0U : 0;
    for (size_t at = 0; at < mentions->use_count; at++)
        pinned &= is_own(covering, mentions, at) ? keys_pinned(covering, mentions, at) : ~0U;
    return pinned;
}

Status heed_mentions(const Covering *covering, const Cover *asked, const Mentions *mentions,
                     Cover *cover, Error *error) {
    Heeding heeding = {covering, asked, .cover = cover};
    unsigned growing = covering->way == COVER_STAYS ? 0 : keys_pinned_by_all(covering, mentions);
    for (size_t at = 0; at < mentions->use_count; at++)
        if (is_own(covering, mentions, at))
            TRY(heed_use(heeding, mentions, at, cover, growing, error));
    bool is_behind_view = !is_used_by_name(covering, mentions);
    for (size_t i = 0; is_behind_view && i < mentions->count; i++)
        if (is_about_table(covering, mentions, &mentions->items[i]))
            TRY(heed(&heeding, &mentions->items[i], error));
    return HAND24_OK;
}
