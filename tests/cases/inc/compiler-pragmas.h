#define TEXT "hi"
#pragma message TEXT
  #  pragma redefine_extname a b
#pragma unknown TEXT
#pragma omp parallel num_threads(__COUNTER__)
#pragma omp unknown
#pragma message __COUNTER__
