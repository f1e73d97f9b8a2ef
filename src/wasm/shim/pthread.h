/* WebAssembly in a page has one thread: locks do nothing, and no other thread starts. */
#ifndef WASM_SHIM_PTHREAD_H
#define WASM_SHIM_PTHREAD_H

#define pthread_t int
#define pthread_mutex_t int
#define pthread_cond_t int
#define pthread_once_t int
#define PTHREAD_ONCE_INIT 0
#define pthread_once(done, run) (*(done) ? (void)0 : ((run)(), (void)(*(done) = 1)))
#define pthread_cond_init(condition, attributes) ((void)(condition))
#define pthread_cond_wait(condition, lock) ((void)(condition))
#define pthread_cond_signal(condition) ((void)(condition))
#define pthread_cond_broadcast(condition) ((void)(condition))
#define pthread_cond_destroy(condition) ((void)(condition))
#define pthread_mutex_init(lock, attributes) ((void)(lock), 0)
#define pthread_mutex_destroy(lock) ((void)(lock))
#define pthread_mutex_lock(lock) ((void)(lock))
#define pthread_mutex_unlock(lock) ((void)(lock))
#define pthread_create(thread, attributes, start, argument) ((void)(thread), (void)(start), -1)
#define pthread_join(thread, result) ((void)(thread))

#endif
