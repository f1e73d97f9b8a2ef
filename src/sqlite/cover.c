#include "sqlite/cover.h"

#include "base/number.h"

static size_t find_rules(const Cover *cover, Rules rules) {
    size_t at = 0;
    while (at < cover->rules_count && cover->rules[at].rules != rules)
        at++;
    return at;
}

void cover_add_rules(Cover *cover, Rules rules, unsigned sizes) {
    if (find_rules(cover, rules) == cover->rules_count && cover->rules_count < MOST_RULES)
        cover->rules[cover->rules_count++] = (CoveredRules){rules, rules_text(rules), sizes};
}

bool cover_needs_store(const Covering *covering, const Cover *asked) {
    return covering->way != COVER_BY_ARGUMENTS &&
           !(asked->rules_count && asked->sizes &&
             (asked->targets.count || covering->has_every_target));
}

static Status add_stored(const Covering *covering, Store *store, Cover *cover, Error *error) {
    size_t count;
    const Set *sets = store_sets(store, &count);
    for (size_t i = 0; i < count && !covering->has_every_target; i++) {
        cover_add_rules(cover, sets[i].rules, 0);
        cover->sizes |= 1U << sets[i].size;
        ranges_add(&cover->targets, sets[i].target);
    }
    const ReachSetName *names = NULL;
    if (covering->has_every_target)
        TRY(store_checked_reach_sets(store, &names, &count, error));
    for (size_t i = 0; names && i < count; i++) {
        cover_add_rules(cover, names[i].rules, 0);
        cover->sizes |= reach_set_is_of_tiles(names[i].rules) ? 0 : 1U << names[i].size;
    }
    return HAND24_OK;
}

static unsigned usual_sizes(const Cover *asked, const Cover *cover, Rules rules) {
    return asked->sizes ? asked->sizes
                        : deck_usual_sizes(cover_deck(cover, rules),
                                           cover->sizes ? cover->sizes : DEFAULT_SIZES);
}

Status cover_start(const Covering *covering, const Cover *asked, Store *store, Cover *cover,
                   Error *error) {
    cover->rules_count = cover->targets.count = cover->sizes = 0;
    cover->highest = covering->has_every_target ? STORED_TARGETS : 0;
    cover->has_deck = asked->has_deck;
    cover->deck = asked->deck;
    if (store)
        TRY(add_stored(covering, store, cover, error));
    if (asked->targets.count && !covering->has_every_target)
        cover->targets = asked->targets;
    if (!cover->targets.count)
        ranges_add(&cover->targets, DEFAULT_TARGET);
    if (asked->rules_count) {
        memcpy(cover->rules, asked->rules, sizeof cover->rules);
        cover->rules_count = asked->rules_count;
    } else if (!cover->rules_count) {
        for (size_t i = 0; i < LISTED_RULES_COUNT + (size_t)covering->has_every_target; i++)
            cover_add_rules(cover, i < LISTED_RULES_COUNT ? LISTED_RULES[i] : HAND24_COUNTDOWN, 0);
    }
    for (size_t i = 0; i < cover->rules_count; i++)
        cover->rules[i].sizes = usual_sizes(asked, cover, cover->rules[i].rules);
    return HAND24_OK;
}

/* One use of a table, whose constants are being taken in. */
typedef struct {
    const Covering *covering;
    const Cover *asked;
    const Cover *cover;
    Cover *growing;       /* the same, or NULL if it may not grow for the constant at hand */
    unsigned named_rules; /* as bits of their places in the cover */
} Heeding;

/* `has` is what it covers already, where that is short enough to say. */
static Status refuse(const Heeding *heeding, const Mention *mention, const char *has,
                     Error *error) {
    const char *key = KEY_NAMES[mention->key], *command = heeding->covering->command;
    if (mention_is_open(mention))
        return BAD_INPUT(
            error, "%s %s %s goes beyond what is covered; say which you mean with %s--%s LIST", key,
            mention->high == NO_BOUND ? ">=" : "<=",
            DIGITS(mention->high == NO_BOUND ? mention->low : mention->high), command, key);
    Buffer named = {0};
    BUFFER_ADD(&named, mention->key == KEY_RULES ? mention->text.text : DIGITS(mention->low));
    if (mention->high > mention->low)
        BUFFER_ADD(&named, "-", DIGITS(mention->high));
    has = heeding->covering->way == COVER_STAYS ? "" : has;
    return BAD_INPUT(error, "%s %s is not covered; for those rows, give %s--%s %s%s%s", key,
                     named.text, command, key, has, *has ? "," : "", named.text);
}

static Status heed_rules(Heeding *heeding, const Mention *mention, Error *error) {
    const Cover *cover = heeding->cover;
    Rules rules;
    TRY(rules_parse(text_of(mention->text.text), &rules, error));
    if (strcmp(rules_text(rules).text, mention->text.text) != 0)
        return BAD_INPUT(error, "the rules '%s' are spelt '%s' in a table", mention->text.text,
                         rules_text(rules).text);
    if (heeding->growing)
        cover_add_rules(heeding->growing, rules, usual_sizes(heeding->asked, cover, rules));
    if (find_rules(cover, rules) < cover->rules_count) {
        heeding->named_rules |= 1U << find_rules(cover, rules);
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
        return BAD_INPUT(error, "it can have a %s from %d to %d, and none beyond",
                         KEY_NAMES[mention->key], possible.low, possible.high);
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
            "it ends at the target %d, unless the query has a condition such as target <= %d",
            heeding->cover->highest, needed.high);
    heeding->growing->highest = needed.high;
    return HAND24_OK;
}

static Status heed_target(const Heeding *heeding, const Mention *mention, Error *error) {
    enum { MOST_SAID = 8 };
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
    Buffer has = {0};
    for (size_t i = 0; i < targets->count && targets->count <= MOST_SAID; i++)
        buffer_add_item(&has, ",", DIGITS(targets->values[i]));
    return refuse(heeding, mention, has.text, error);
}

static unsigned as_sizes(Span span) {
    return (2U << span.high) - (1U << span.low);
}

/* Of the `rules` that could have these sizes, each that is named must; or else any one. */
static Status heed_size(const Heeding *heeding, const Mention *mention, unsigned rules,
                        Error *error) {
    const Cover *cover = heeding->cover;
    Span within, needed;
    TRY(span_asked(mention, (Span){MIN_CARDS, cover->highest ? MAX_REACH_SIZE : MAX_CARDS}, &within,
                   &needed, error));
    unsigned in_all = ~0U, in_any = 0;
    for (size_t i = 0; i < cover->rules_count; i++) {
        in_all &= rules >> i & 1 ? cover->rules[i].sizes : ~0U;
        in_any |= rules >> i & 1 ? cover->rules[i].sizes : 0;
    }
    unsigned lacking = as_sizes(needed) & ~(heeding->named_rules ? in_all : in_any);
    if (!lacking || (mention_is_open(mention) && heeding->asked->sizes & as_sizes(within)))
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

static Status heed_hand(const Heeding *heeding, const Mention *mention, unsigned rules,
                        Error *error) {
    const char *text = mention->text.text;
    const Cover *cover = heeding->cover;
    Hand hand;
    TRY(hand_parse(text_of(text), 0, &hand, error));
    if (strcmp(hand_key(&hand).text, text) != 0)
        return BAD_INPUT(error,
                         "a table spells the hand '%s' as '%s'; write that, or hand24_key('%s')",
                         text, hand_key(&hand).text, text);
    if (heeding->covering->way == COVER_BY_ARGUMENTS)
        return HAND24_OK;
    for (size_t i = 0; i < cover->rules_count; i++)
        if (!deck_holds(cover_deck(cover, cover->rules[i].rules), &hand))
            rules &= ~(1U << i);
    if (!rules)
        return BAD_INPUT(
            error, "the deck does not hold the hand %s; for its rows, give %s--deck %d-%d", text,
            heeding->covering->command, hand.cards[0], hand.cards[hand.size - 1]);
    return heed_size(heeding, &(Mention){KEY_SIZE, .low = hand.size, hand.size}, rules, error);
}

static Status heed(Heeding *heeding, const Mention *mention, Error *error) {
    const Covering *covering = heeding->covering;
    unsigned rules = heeding->named_rules ? heeding->named_rules
                                          : ~0U >> (MOST_RULES - heeding->cover->rules_count);
    if (mention->key == KEY_HAND)
        return covering->has_hand ? heed_hand(heeding, mention, rules, error) : HAND24_OK;
    if (covering->way == COVER_BY_ARGUMENTS &&
        !(mention->key == KEY_TARGET && covering->has_every_target))
        return HAND24_OK;
    return mention->key == KEY_RULES    ? heed_rules(heeding, mention, error)
           : mention->key == KEY_TARGET ? heed_target(heeding, mention, error)
                                        : heed_size(heeding, mention, rules, error);
}

Status cover_require(const Covering *covering, const Cover *cover, const Mention *value,
                     Error *error) {
    return heed(&(Heeding){covering, cover, .cover = cover}, value, error);
}

/*
 * The keys that every use of the table has a constant for. The cover grows only by those, since any
 * other use would get more rows than its author expects.
 */
static unsigned keys_always_named(const Mentions *mentions, const char *const *table) {
    size_t use = sql_next_use(&mentions->text, table, 0);
    unsigned always = use ? ~0U : 0;
    for (; use; use = sql_next_use(&mentions->text, table, use)) {
        unsigned named = 0;
        for (size_t i = 0; i < mentions->count; i++) {
            const Mention *mention = &mentions->items[i];
            if (mention_is_about(mentions, mention, use) && !mention_is_open(mention))
                named |=
                    mention->key < KEY_SIZE ? 1U << mention->key : 1U << KEY_SIZE | 1U << KEY_HAND;
        }
        always &= named;
    }
    return always;
}

/* The rules come first, since they settle the deck, and an open range last. */
static int turn_of(const Mention *mention) {
    return mention->key == KEY_RULES ? 0 : mention->high == NO_BOUND ? 2 : 1;
}

Status cover_heed(const Covering *covering, const Cover *asked, const Mentions *mentions,
                  Cover *cover, Error *error) {
    const char *const *table = WORDS(covering->table);
    unsigned growing = covering->way == COVER_GROWS ? keys_always_named(mentions, table) : 0;
    growing |= (unsigned)covering->has_every_target << KEY_TARGET;
    size_t use = sql_next_use(&mentions->text, table, 0);
    do {
        Heeding heeding = {covering, asked, .cover = cover};
        for (int turn = 0; turn < 3; turn++) {
            for (size_t i = 0; i < mentions->count; i++) {
                const Mention *mention = &mentions->items[i];
                heeding.growing = growing >> mention->key & 1 ? cover : NULL;
                if (turn_of(mention) == turn && mention_may_be_about(mentions, mention, use))
                    TRY(heed(&heeding, mention, error));
            }
        }
    } while (use && (use = sql_next_use(&mentions->text, table, use)));
    return HAND24_OK;
}
