import { TokenBucket } from 'limiter';

/** A rate limit that lets a burst through, from the start. */
export function allowance(burst: number, perSecond: number): TokenBucket {
  const bucket = new TokenBucket({ bucketSize: burst, tokensPerInterval: perSecond, interval: 'second' });
  bucket.content = burst;
  return bucket;
}
