#include "term/decoder.h"

#include "support/test.h"

static void describe(const Input *input, Buffer *out)
{
    static const char *const kinds[] = {
        "",      "-",        "press ", "drag ", "release ", "wheel ", "blur",
        "shown", "identity", "could",  "does",  "cursor ",  "mosh",   [INPUT_PASTE] = "paste "};
    buffer_printf(out, "%s", kinds[input->kind]);
    if ((input->kind >= INPUT_MOUSE_PRESS && input->kind <= INPUT_MOUSE_RELEASE) ||
        input->kind == INPUT_CURSOR)
        buffer_printf(out, "%d,%d", input->spot.col, input->spot.row);
    else if (input->kind == INPUT_PASTE)
        buffer_printf(out, "%s", name_of_key(input->typed).text);
    else if (input->key && name_of_key(input->key).text[0])
        buffer_printf(out, "%s", name_of_key(input->key).text);
    else if (input->key)
        buffer_printf(out, "#%d", input->key);
    if (input->place)
        buffer_printf(out, " at %c", input->place);
    buffer_printf(out, "%s|", input->repeat ? " held" : "");
}

/* A byte at a time, as the decoder takes nothing else: so it is cut at every byte. */
static const char *decoded(Span bytes)
{
    static Buffer out;
    Decoder decoder = {0};
    Input inputs[INPUTS_PER_BYTE];
    buffer_free(&out);
    for (int i = 0; i < bytes.length; i++)
        for (int count = decoder_feed(&decoder, (unsigned char)bytes.start[i], inputs), k = 0;
             k < count; k++)
            describe(&inputs[k], &out);
    const int left = decoder_patience(&decoder, 0.1) > 0 ? decoder_give_up(&decoder, inputs) : 0;
    for (int k = 0; k < left; k++)
        describe(&inputs[k], &out);
    return buffer_span(&out).start;
}

static const char *const CASES[][2] = {
    {"aX \r\n\t\x7f\f", "a|x|Space|Enter|Enter|Tab|Backspace|Ctrl-L|"},
    {"\033[D\033OD\033[1;5C\033OM", "Left|Left|Right|Enter|"},
    {"\033OR\033[13~\033[[C\033[24~\033[3~", "F3|F3|F3|F12|Delete|"},
    {"\033", "Esc|"},
    {"\033\033\033x\033\033", "Esc|Esc|Esc|x|Esc|Esc|"},
    {"\033\033[0n\033[0n[C\033\033[0n", "shown|shown|Right|shown|Esc|"},
    {"\033\033[A\033p", "Esc|Up|Esc|p|"},
    {"\033[97u\033[97;1:2u\033[97;1:3u", "a|a held|-a|"},
    {"\033[1;1:1D\033[1;129:3D", "Left|-Left|"},
    {"\033[1092::97u\033[1092::97;1:3u", "ф at a|-ф at a|"},
    {"\033[223:63:45;2u\033[1092:1060:97;2u\033[111::115u", "? at -|ф at a|o|"},
    {"\033[113;;64u\033[0;;233uÉ", "@|é|é|"},
    {"\033Ot\033Ov\033Ox\033Or\033Ou\033Ok\033OX", "4|6|8|2|5|+|=|"},
    {"\033[E\033OE\033[G\033[57427u\033[57427~\033[1;1:3E", "5|5|5|5|5|-5|"},
    {"\033[57403;129u\033[57417u\033[57423u\033[57426u", "4|Left|Home|Delete|"},
    {"\033[97;65u\033[97;5:3u\033[47:63;2u\033[27u", "a|-a|?|Esc|"},
    {"\033[99;5u\033[122;133u\033[1089::99;5u", "#3|#26|#3|"},
    {"\033[57441;2u\033[97;3u\033[57418u\033[57414u", "Right|Enter|"},
    {"\033[<0;400;3M\033[<32;401;3M\033[<0;401;3m", "press 399,2|drag 400,2|release 400,2|"},
    {"\033[<0;1;1M\033[<0;2;1M\033[<16;3;1M", "press 0,0|press 1,0|press 2,0|"},
    {"\033[<2;5;5M\033[<35;5;5M\033[<0;0;0M\033[<65;5;5M", "wheel Down|"},
    {"\033[M \xff!\033[M#\xff!", "press 222,0|release 222,0|"},
    {"\033[0n\033[?62;22c\033[?0u\033[?15u\033[I\033[O", "shown|identity|could|does|blur|"},
    {"\033[?2026;2$ya\033]11;rgb:0/0/0\ab\033P>|x\033\\c\033[8;24;80td", "a|b|c|d|"},
    {"\033[12;40R\033[1;2R\033[?62c\033[?62;c", "cursor 39,11|F3|mosh|identity|"},
    {"\033[200~qq\r\033[0n\033[201~x", "paste q|paste q|paste Space|shown|x|"},
    {"\033[200~É\033[A\033a\x7f\033[201~", "paste É|paste a|"},
    {"\033[8R\033[8;0Rx", "x|"},
    {"\033[200~\033]never ends\003a", "#3|a|"},
    {"\033[1;\033[B\033[99999999999999999999999999999999999999999999999999999999999Ax", "Down|x|"},
    {"\xc3\xa9\xc3x\x80\xc2\x9b", "é|x|"},
};

TEST_EACH(sequences_are_read_or_dropped_whole, COUNT_OF(CASES))
{
    ck_assert_str_eq(decoded(span_of(CASES[_i][0])), CASES[_i][1]);
}

TEST_EACH(after_any_garbage_ctrl_c_gets_through, 20)
{
    static const char alphabet[] = "\033\033[[O]P;:<?0129~uMm\a\\\xc3\x80 a";
    Rng rng = SEEDED();
    char bytes[201];
    for (size_t i = 0; i < sizeof bytes; i++)
        bytes[i] = alphabet[rng_below(&rng, sizeof alphabet)];
    bytes[sizeof bytes - 1] = 3;
    const char *const inputs = decoded((Span){bytes, sizeof bytes});
    ck_assert_str_eq(inputs + strlen(inputs) - 3, "#3|");
}
