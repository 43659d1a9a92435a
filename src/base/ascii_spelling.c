#include "base/ascii_spelling.h"

#include <wchar.h>

#include "base/buffer.h"
#include "base/memory.h"

typedef struct {
    wchar_t code;
    const char *spelling; /* NULL to leave that to iconv */
    const char *name;
} Letter;

static const Letter LETTERS[] = {
    {L'а', "a", "Cyr-a"},
    {L'б', "b", "Cyr-be"},
    {L'в', "v", "Cyr-ve"},
    {L'г', "g", "Cyr-ge"},
    {L'д', "d", "Cyr-de"},
    {L'е', "e", "Cyr-ie"},
    {L'ж', "zh", "Cyr-zhe"},
    {L'з', "z", "Cyr-ze"},
    {L'и', "i", "Cyr-i"},
    {L'й', "y", "Cyr-short-i"},
    {L'к', "k", "Cyr-ka"},
    {L'л', "l", "Cyr-el"},
    {L'м', "m", "Cyr-em"},
    {L'н', "n", "Cyr-en"},
    {L'о', "o", "Cyr-o"},
    {L'п', "p", "Cyr-pe"},
    {L'р', "r", "Cyr-er"},
    {L'с', "s", "Cyr-es"},
    {L'т', "t", "Cyr-te"},
    {L'у', "u", "Cyr-u"},
    {L'ф', "f", "Cyr-ef"},
    {L'х', "kh", "Cyr-ha"},
    {L'ц', "ts", "Cyr-tse"},
    {L'ч', "ch", "Cyr-che"},
    {L'ш', "sh", "Cyr-sha"},
    {L'щ', "shch", "Cyr-shcha"},
    {L'ъ', "'", "Cyr-hard"},
    {L'ы', "y", "Cyr-yeru"},
    {L'ь', "'", "Cyr-soft"},
    {L'э', "e", "Cyr-e"},
    {L'ю', "yu", "Cyr-yu"},
    {L'я', "ya", "Cyr-ya"},
    {L'ё', "yo", "Cyr-yo"},
    {L'ђ', "dj", "Cyr-dje"},
    {L'ѓ', "gj", "Cyr-gje"},
    {L'є', "ye", "Cyr-ye"},
    {L'ѕ', "dz", "Cyr-dze"},
    {L'і', "i", "Cyr-dotted-i"},
    {L'ї', "yi", "Cyr-yi"},
    {L'ј', "j", "Cyr-je"},
    {L'љ', "lj", "Cyr-lje"},
    {L'њ', "nj", "Cyr-nje"},
    {L'ћ', "c", "Cyr-tshe"},
    {L'ќ', "kj", "Cyr-kje"},
    {L'ў', "w", "Cyr-short-u"},
    {L'џ', "dzh", "Cyr-dzhe"},
    {L'ґ', "g", "Cyr-ghe"},
    {L'α', "a", "alpha"},
    {L'β', "v", "beta"},
    {L'γ', "g", "gamma"},
    {L'δ', "d", "delta"},
    {L'ε', "e", "epsilon"},
    {L'ζ', "z", "zeta"},
    {L'η', "i", "eta"},
    {L'θ', "th", "theta"},
    {L'ι', "i", "iota"},
    {L'κ', "k", "kappa"},
    {L'λ', "l", "lambda"},
    {L'μ', "m", "mu"},
    {L'ν', "n", "nu"},
    {L'ξ', "x", "xi"},
    {L'ο', "o", "omicron"},
    {L'π', "p", "pi"},
    {L'ρ', "r", "rho"},
    {L'ς', "s", "final-sigma"},
    {L'σ', "s", "sigma"},
    {L'τ', "t", "tau"},
    {L'υ', "y", "upsilon"},
    {L'φ', "f", "phi"},
    {L'χ', "ch", "chi"},
    {L'ψ', "ps", "psi"},
    {L'ω', "o", "omega"},
    {L'ά', "a", "alpha-acute"},
    {L'έ', "e", "epsilon-acute"},
    {L'ή', "i", "eta-acute"},
    {L'ί', "i", "iota-acute"},
    {L'ό', "o", "omicron-acute"},
    {L'ύ', "y", "upsilon-acute"},
    {L'ώ', "o", "omega-acute"},
    {L'ϊ', "i", "iota-umlaut"},
    {L'ϋ', "y", "upsilon-umlaut"},
    {L'ß', NULL, "eszett"},
    {L'æ', NULL, "ae"},
    {L'œ', NULL, "oe"},
    {L'ð', NULL, "eth"},
    {L'þ', NULL, "thorn"},
    {L'ı', NULL, "dotless-i"},
    {L'ŋ', NULL, "eng"},
    {L'ə', NULL, "schwa"},
    {L'§', NULL, "section"},
    {L'°', NULL, "degree"},
    {L'²', NULL, "squared"},
    {L'µ', NULL, "micro"},
    {L'£', NULL, "pound"},
    {L'€', NULL, "euro"},
    {L'½', NULL, "half"},
    {L'º', NULL, "ordinal"},
    {L'¡', NULL, "inverted-!"},
    {L'¿', NULL, "inverted-?"},
};

static const struct {
    const char *name;
    const wchar_t *accented;
    const char *plain; /* letter for letter */
} ACCENTS[] = {
    {"grave", L"àèìòù", "aeiou"},
    {"acute", L"áéíóúýćĺńŕśź", "aeiouyclnrsz"},
    {"circumflex", L"âêîôûĉĝĥĵŝŵŷ", "aeioucghjswy"},
    {"tilde", L"ãñõĩũ", "anoiu"},
    {"umlaut", L"äëïöüÿ", "aeiouy"},
    {"ring", L"åů", "au"},
    {"cedilla", L"çģķļņŗşţ", "cgklnrst"},
    {"stroke", L"øđħłŧ", "odhlt"},
    {"macron", L"āēīōū", "aeiou"},
    {"breve", L"ăĕğĭŏŭ", "aegiou"},
    {"ogonek", L"ąęįų", "aeiu"},
    {"dot", L"ċėġż", "cegz"},
    {"caron", L"čďěľňřšťž", "cdelnrstz"},
    {"double-acute", L"őű", "ou"},
    {"horn", L"ơư", "ou"},
    {"comma", L"șț", "st"},
};

static const Letter *find_letter(int code)
{
    for (int i = 0; i < COUNT_OF(LETTERS); i++)
        if (LETTERS[i].code == (wchar_t)code)
            return &LETTERS[i];
    return NULL;
}

const char *letter_spelling(int code)
{
    const Letter *const letter = find_letter(code);
    return letter ? letter->spelling : NULL;
}

char *letter_name(int code, char *out, int size)
{
    const Letter *const letter = find_letter(code);
    if (letter)
        return format_text(out, (size_t)size, "%s", letter->name);
    for (int i = 0; i < COUNT_OF(ACCENTS); i++) {
        const wchar_t *const found = wcschr(ACCENTS[i].accented, (wchar_t)code);
        if (found)
            return format_text(out, (size_t)size, "%c-%s",
                               ACCENTS[i].plain[found - ACCENTS[i].accented], ACCENTS[i].name);
    }
    return format_text(out, (size_t)size, "U+%04X", (unsigned)code);
}
