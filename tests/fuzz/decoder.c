/* Whatever a terminal sends, the decoder reports only sense, and can be brought back. */
#include "term/decoder.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Decoder decoder = {0};
    Input inputs[INPUTS_PER_BYTE];
    for (size_t i = 0; i < size; i++) {
        for (int k = decoder_feed(&decoder, data[i], inputs) - 1; k >= 0; k--) {
            const int typed = inputs[k].typed;
            const bool control = typed != 0 && (typed < ' ' || (typed >= 0x7f && typed < 0xa0));
            if (control || inputs[k].spot.col < 0 || inputs[k].spot.row < 0 || inputs[k].key < 0 ||
                inputs[k].key > F12_KEY)
                abort();
        }
    }
    decoder_give_up(&decoder, inputs);
    if (decoder_feed(&decoder, 'a', inputs) != 1 || inputs[0].key != 'a')
        abort();
    return 0;
}
