/* flags:  */
/* flags: -fms-extensions */
#define N 4
#define TEXT "a\"b"
#pragma pack(N)
;
#pragma omp parallel N
;
#pragma message TEXT "c"
;
#pragma GCC warning TEXT
;
#pragma GCC diagnostic ignored "-W" "all"
#pragma GCC diagnostic ignored "-Wlogical-op"
#pragma clang diagnostic push
;
#pragma region dropped
#pragma endregion
#pragma clang deprecated(TEXT)
#pragma clang system_header
#pragma clang assume_nonnull begin
#pragma clang assume_nonnull end
;
#pragma warning(disable: N 5; once: 6)
