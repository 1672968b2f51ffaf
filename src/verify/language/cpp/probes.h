#ifndef GATEWRIGHT_ENTER
/* An include here would come before the file's own feature macros, so the C library is reached by its symbols. */
#define GATEWRIGHT_TEXT(text) #text
#define GATEWRIGHT_JOINED(prefix, name) __asm__(GATEWRIGHT_TEXT(prefix) name)
#define GATEWRIGHT_SYMBOL(name) GATEWRIGHT_JOINED(__USER_LABEL_PREFIX__, name)
char *gatewright_getenv(const char *) GATEWRIGHT_SYMBOL("getenv");
void *gatewright_fopen(const char *, const char *) GATEWRIGHT_SYMBOL("fopen");
int gatewright_fputs(const char *, void *) GATEWRIGHT_SYMBOL("fputs");
int gatewright_fclose(void *) GATEWRIGHT_SYMBOL("fclose");
#define GATEWRIGHT_ENTER(number) { \
  static int gatewright_passed; \
  if (!gatewright_passed && gatewright_getenv("GATEWRIGHT_PROBES")) { \
    void *gatewright_file = gatewright_fopen(gatewright_getenv("GATEWRIGHT_PROBES"), "a"); \
    if (gatewright_file) { gatewright_fputs(#number "\t\t\n", gatewright_file); gatewright_fclose(gatewright_file); } \
  } \
  gatewright_passed = 1; }
#endif
#line 1
