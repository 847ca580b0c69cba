#include "technique/names.h"

#include "base/gettext.h"

#include <glib.h>
#include <string.h>

enum {
    NAMED_COUNT = TECHNIQUE_COUNT + FAMILY_COUNT,
    LONGEST_WORD = 64,
    START_OF_NAME = 3, // as a remoteness, in which a slip counts 2
};

static NameMatch named(int index)
{
    if (index < TECHNIQUE_COUNT)
        return (NameMatch){&techniques[index]->name, techniques_of(index), false, index};
    FamilyId family = index - TECHNIQUE_COUNT;
    return (NameMatch){&families[family]->name, family_techniques(family), true, family};
}

// People write a word in katakana or in letters, and its numbers either way too.
static const char *const same_words[][2] = {
    {"ウイング", "wing"},
    {"ウィング", "wing"},
    {"ネイキッド", "naked"},
    {"ヒドゥン", "hidden"},
    {"ヒドン", "hidden"},
    {"シングル", "single"},
    {"ペア", "pair"},
    {"トリプル", "triple"},
    {"クアッド", "quad"},
    {"クワッド", "quad"},
    {"チェーン", "chain"},
    {"フィンド", "finned"},
    {"サシミ", "sashimi"},
    {"ソードフィッシュ", "swordfish"},
    {"ジェリーフィッシュ", "jellyfish"},
    {"レクタングル", "rectangle"},
    {"リモート", "remote"},
    {"エンプティ", "empty"},
    {"二", "2"},
    {"三", "3"},
    {"四", "4"},
};

// Only the letters and digits, folded, and without a plural ending.
static char *key_of(const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_autofree char *normal = g_utf8_normalize(valid, -1, G_NORMALIZE_NFKC);
    GString *key = g_string_new(NULL);
    for (const char *at = normal; *at; at = g_utf8_next_char(at)) {
        if (g_unichar_isalnum(g_utf8_get_char(at)))
            g_string_append_unichar(key, g_unichar_tolower(g_utf8_get_char(at)));
    }
    for (size_t i = 0; i < G_N_ELEMENTS(same_words) && !g_str_is_ascii(key->str); i++)
        g_string_replace(key, same_words[i][0], same_words[i][1], 0);
    if (g_str_has_suffix(key->str, "shes"))
        g_string_truncate(key, key->len - 2);
    else if (key->len > 2 && g_str_has_suffix(key->str, "s"))
        g_string_truncate(key, key->len - 1);
    return g_string_free(key, FALSE);
}

int spelling_distance(const char *word, const char *other)
{
    glong rows = 0, columns = 0;
    g_autofree char *valid = g_utf8_make_valid(word, -1);
    g_autofree gunichar *a = g_utf8_to_ucs4_fast(valid, -1, &rows);
    g_autofree gunichar *b = g_utf8_to_ucs4_fast(other, -1, &columns);
    if (rows > LONGEST_WORD || columns > LONGEST_WORD)
        return (int)MAX(rows, columns);
    int cost[LONGEST_WORD + 1][LONGEST_WORD + 1] = {{0}};
    for (int i = 0; i <= LONGEST_WORD; i++)
        cost[i][0] = cost[0][i] = i;
    for (int i = 1; i <= rows; i++) {
        for (int k = 1; k <= columns; k++) {
            int best = MIN(cost[i - 1][k], cost[i][k - 1]) + 1;
            best = MIN(best, cost[i - 1][k - 1] + (a[i - 1] != b[k - 1]));
            if (i > 1 && k > 1 && a[i - 1] == b[k - 2] && a[i - 2] == b[k - 1])
                best = MIN(best, cost[i - 2][k - 2] + 1);
            cost[i][k] = best;
        }
    }
    return cost[rows][columns];
}

// 0 for the same name. The start of a name, such as "sword", is nearly as good as one typo.
static int remoteness(const char *key, const char *spelling)
{
    g_autofree char *other = key_of(spelling);
    int distance = 2 * spelling_distance(key, other);
    return strlen(key) >= 3 && g_str_has_prefix(other, key) ? MIN(distance, START_OF_NAME)
                                                            : distance;
}

static NameMatch closest(const char *text, int *least)
{
    g_autofree char *key = key_of(text);
    NameMatch best = named(0);
    *least = G_MAXINT;
    for (int index = 0; index < NAMED_COUNT && *least; index++) {
        const Name *name = named(index).name;
        g_autofree char *list = g_strjoin(",", name->id, name->title, _(name->title),
                                          *name->aliases ? name->aliases : NULL, NULL);
        g_auto(GStrv) spellings = g_strsplit(list, ",", -1);
        for (char **spelling = spellings; *spelling; spelling++) {
            int distance = remoteness(key, *spelling);
            if (distance < *least) {
                *least = distance;
                best = named(index);
            }
        }
    }
    return best;
}

NameMatch find_name(const char *text)
{
    int distance;
    NameMatch match = closest(text, &distance);
    return distance == 0 ? match : (NameMatch){0};
}

const char *nearest_name(const char *text)
{
    int distance;
    const NameMatch match = closest(text, &distance);
    g_autofree char *key = key_of(text);
    // One slip in four letters, or the start of a name.
    const int slips = (int)g_utf8_strlen(key, -1) / 4;
    return distance <= 2 * slips || distance == START_OF_NAME ? match.name->id : NULL;
}

char *refuse_name(const char *text)
{
    const char *nearest = nearest_name(text);
    return nearest
               ? g_strdup_printf(_("no technique is called '%s'; did you mean %s?"), text, nearest)
               : g_strdup_printf(_("no technique is called '%s'"), text);
}

char *find_name_list(const char *list, TechniqueSet *members)
{
    g_auto(GStrv) names = g_strsplit(list, ",", -1);
    *members = NO_TECHNIQUES;
    for (char **name = names; *name; name++) {
        bool is_all = g_ascii_strcasecmp(g_strstrip(*name), "all") == 0;
        TechniqueSet found = is_all ? all_techniques() : find_name(*name).members;
        if (!techniques_any(found) && **name)
            return refuse_name(*name);
        *members = techniques_or(*members, found);
    }
    return NULL;
}

TechniqueSet with_singles(TechniqueSet allowed)
{
    TechniqueSet singles = family_techniques(FAMILY_SINGLES);
    return techniques_meet(allowed, singles) ? allowed : techniques_or(allowed, singles);
}

void name_techniques(Teller *teller, const char *name, TechniqueSet set, Joiner joiner)
{
    g_autoptr(GPtrArray) words = g_ptr_array_new_with_free_func(g_free);
    FOR_EACH_TECHNIQUE (technique, set) {
        FamilyId family = techniques[technique]->family;
        bool is_whole_family = techniques_within(family_techniques(family), set);
        g_ptr_array_add(words, g_strdup(_(is_whole_family ? families[family]->name.title
                                                          : techniques[technique]->name.title)));
        if (is_whole_family)
            set = techniques_minus(set, family_techniques(family));
    }
    name_list(teller, name, words, joiner, ROLE_PLAIN);
}
