// gcc-15 -Wunknown-pragmas
#pragma frobnicate //~ unknown-pragmas
#pragma omp parallel //~ unknown-pragmas
#pragma acc loop //~ unknown-pragmas
#pragma GCC nothing //~ unknown-pragmas
#pragma GCC //~ unknown-pragmas
#pragma //~ unknown-pragmas
#pragma STDC FP_CONTRACT ON //~ unknown-pragmas
#pragma STDC FLOAT_CONST_DECIMAL64 OFF
#pragma clang diagnostic push //~ unknown-pragmas
#pragma pack()
#pragma weak w
#pragma redefine_extname a b
#pragma scalar_storage_order default
#pragma GCC visibility push(default)
#pragma GCC visibility pop
#pragma GCC push_options
#pragma GCC optimize("O2")
#pragma GCC target("sse2")
#pragma GCC pop_options
#pragma GCC reset_options
#pragma GCC diagnostic push
#pragma push_macro("a")
#pragma pop_macro("a")
#pragma GCC poison zz
#pragma region
#pragma endregion
#pragma ms_struct on //~ unknown-pragmas
#pragma ident "x" //~ unknown-pragmas
#pragma mark //~ unknown-pragmas
_Pragma("other") //~ unknown-pragmas
void f(int n) {
#pragma GCC ivdep
  for (; n;) n--;
#pragma GCC unroll 2
  for (; n;) n--;
#pragma GCC novector
  for (; n;) n--;
}
#pragma weak //~ pragmas
#pragma weak 1 //~ pragmas
#pragma GCC visibility //~ pragmas
#pragma GCC visibility push(odd) //~ pragmas
#pragma GCC visibility pop
#pragma GCC diagnostic ignored "-Wunknown-pragmas"
#pragma quiet
