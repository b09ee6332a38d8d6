import type { ReactElement } from 'react';
import { Link, useLocation } from 'wouter';

/** Signing in from it leads back to this page. */
export function SignInLink({ className }: { readonly className?: string }): ReactElement {
  const [from] = useLocation();
  return (
    <Link className={className} href="/sign-in" state={{ from }}>
      Sign in
    </Link>
  );
}
