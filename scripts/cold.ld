/* Sets apart the functions that scripts/train never reached, so that a command maps few pages of the rest. */
SECTIONS { .text.unlikely : { *(.text.unlikely .text.unlikely.*) } } INSERT BEFORE .text;
