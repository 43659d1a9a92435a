/* libFuzzer: any text that the editor opens takes edits, and undoing them restores its bytes. */
#include "editor/document.h"

#include <stdlib.h>
#include <string.h>

#include "base/rng.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void edit(Document *document, Rng *rng)
{
    const Spot at = {rng_below(rng, document->size.col + 1),
                     rng_below(rng, document->size.row + 1)};
    const int count = rng_below(rng, 5) - 2;
    document_begin(document, false);
    switch (rng_below(rng, 4)) {
    case 0:
        document_paint(document, (Rect){at.col - 2, at.row - 2, 3, 3}, count > 0 ? "#" : ".", true);
        break;
    case 1:
        document_insert_rows(document, at.row, count);
        break;
    case 2:
        document_insert_cols(document, at.col, count);
        break;
    default:
        document_set(document, "name", count > 0 ? document_setting(document, "author").text : "x");
    }
    document_end(document);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Document document = {0};
    Problem problem;
    Rng rng = rng_stream(hash_bytes(0, data, size), 0);
    if (document_open(&document, "f", (Span){(const char *)data, (int)size}, &problem)) {
        for (int i = 0; i < 8; i++)
            edit(&document, &rng);
        while (document_undo(&document))
            continue;
        const Span text = document_text(&document);
        if (text.length != (int)size || memcmp(text.start, data, size) != 0)
            abort();
    }
    document_free(&document);
    return 0;
}
