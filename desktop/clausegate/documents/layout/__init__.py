"""From pieces of text at places on a page, printed or scanned, to paragraphs and cells."""
