/* flags: -fgnuc-version=15.3.0 -std=gnu23 --embed-dir=. */
/* A vendor offset skips bytes before the limit applies. */
#embed "inc/five-bytes.bin" gnu::offset(3) limit(9)
;
#embed "inc/five-bytes.bin" gnu::offset(5) if_empty(past_end)
