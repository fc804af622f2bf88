// Go takes its random numbers from this DLL, which Wine 8 lacks. It is for the tests' Wine alone, and is never shipped.
int SystemFunction036(void *buffer, unsigned long size);

__declspec(dllexport) int ProcessPrng(void *buffer, unsigned long long size) { return SystemFunction036(buffer, size); }
