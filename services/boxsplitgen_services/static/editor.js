/* Third-party licences: licenses.txt */
var nt,Iy,ep,er,$h,mc,Ay,hc,Ey,tp,jh,Cy,el=Symbol.for("pv"),gc={},xc=[],Ow=/^m(i|n|o|s|text|space)$/,np=Array.isArray,ap=xc.slice,Ur=Object.assign;function Br(n){n&&n.parentNode&&n.remove()}function tr(n,e,t){var a,i,r,s={},o=arguments.length;for(r in e)r=="key"?a=e[r]:r=="ref"&&typeof n!="function"?i=e[r]:s[r]=e[r];return o>2&&(s.children=o>3?ap.call(arguments,2):t),Qo(n,s,a,i,null)}function Qo(n,e,t,a,i){var r={type:n,props:e,key:t,ref:a,__k:null,__:null,__b:0,__e:null,__c:null,constructor:el,__v:i||++Iy,__i:-1,__u:0};return!i&&nt.vnode&&nt.vnode(r),r}function Ln(n){return n.children}function Ls(n,e){this.props=n,this.context=e,this.__g=0}function kr(n,e){if(e!=null){for(var t;e<n.__k.length;e++)if((t=n.__k[e])&&t.__e)return t.__e;if(typeof n.type!="function"||n.props.__P)return null}return n.__&&kr(n.__,n.__i+1)}function Qh(n){(8&n.__g||(n.__g|=8,er.push(n),mc++))&&$h==nt.debounceRendering||(($h=nt.debounceRendering)||queueMicrotask)(Ty)}function Ty(){try{for(var n,e,t,a,i,r,s,o=1;er.length;)if(nt.__k&&nt.__k(),er.length>o&&er.sort(Ay),n=er.shift(),o=er.length,n&&8&n.__g&&(i=n.__P)&&(a=(e=n.__v).__e,r=[],s=[],(t=Ur({constructor:el},e)).__v=e.__v+1,nt.vnode&&nt.vnode(t),rp(i,t,e,n.__n,i.namespaceURI,32&e.__u?[a]:null,r,a||kr(e),32&e.__u,s),t.__v=e.__v,t.__.__k[t.__i]=t,Ny(r,t,s),e.__=e.__e=null,t.__e!=a))for(;(t=t.__)&&t.__c&&!t.props.__P;)t.__e=null,t.__k.some(function(l){return l&&(t.__e=l.__e)})}finally{(mc=er.length)&&($h||queueMicrotask)(Ty)}}function Ry(n,e,t,a,i,r,s,o,l,u,c){var d,h,f,p,y,m,g,v=a.__k||xc;for(np(e)||(e=[e]),l=Bw(t,e,v,l,m=e.length),d=0;d<m;d++)(f=t.__k[d])!=null&&(h=~f.__i&&v[f.__i]||gc,f.__i=d,g=rp(n,f,h,i,r,s,o,l,u,c),p=f.__e,(h.ref!=f.ref||8&h.__u)&&(h.ref&&sp(h.ref,null,f,h),f.ref&&c.push(f.ref,f.__c||p,f)),y=y||p,!(4&f.__u)||f.__v&&l&&l==h.__e&&typeof f.type=="function"?typeof f.type=="function"&&g!==void 0?l=g:p&&(l=p.nextSibling):l=Py(f,l,n,!h.__v),h.__&&(h.__=h.__e=null),f.__u&=-21);return t.__e=y,l}function Bw(n,e,t,a,i){var r,s,o,l,u,c,d,h,f,p=t.length,y=p,m=0,g=0,v=n.__k=Array(i);for(r=0;r<i;r++)(s=e[r])!=null&&typeof s!="boolean"&&typeof s!="function"?(typeof s!="object"||s.constructor===String?s=v[r]=Qo(null,s):np(s)?s=v[r]=Qo(Ln,{children:s}):s.constructor===el&&s.__b?s=v[r]=Qo(s.type,s.props,s.key,s.ref,s.__v):v[r]=s,l=r+m,s.__=n,s.__b=n.__b+1,o=null,~(u=s.__i=Uw(s,t,l,y))&&(y--,(o=t[u])&&(o.__u|=2)),o&&o.__v?(s.__u|=16,u==l-1?m--:u==l+1?m++:u!=l&&(u>l?m--:m++,g=1)):(~u||(i>p?m--:i<p&&m++),typeof s.type!="function"&&(s.__u|=4))):v[r]=null;if(g){for(c=[],d=[],r=0;r<i;r++)if((s=v[r])&&16&s.__u){for(m=0,h=c.length;m<h;)c[f=m+h>>1]<s.__i?m=f+1:h=f;c[m]=s.__i,d[r]=m+1}for(m=c.length;r--;)d[r]&&(d[r]==m?m--:v[r].__u|=4)}if(y)for(r=0;r<p;r++)!(o=t[r])||2&o.__u||(o.__e==a&&(a=kr(o)),op(o,o));return a}function Py(n,e,t,a){var i,r,s,o,l;if(typeof n.type=="function"){if(n.props.__P)return e;if(i=n.__k)for(r=0;r<i.length;r++)(s=i[r])&&(s.__=n,e=Py(s,e,t,!1));return e}for(e&&!e.parentNode&&(e=kr(n))&&!e.parentNode&&(e=null),o=n.__e,l=e;l&&l.nodeType==8;)l=l.nextSibling;for(o!=l&&(!a&&t.moveBefore&&o.parentNode?t.moveBefore(o,e):t.insertBefore(o,e||null)),e=o;(e=e&&e.nextSibling)&&e.nodeType==8&&!e.data.startsWith("$s"););return e}function ip(n,e){return e=e||[],n!=null&&typeof n!="boolean"&&(np(n)?n.some(function(t){ip(t,e)}):e.push(n)),e}function Uw(n,e,t,a){var i,r=n.key,s=n.type,o=e[t],l=o&&!(2&o.__u);if(o===null&&r==null||l&&r==o.key&&s==o.type)return t;if(a>(l?1:0)){for(i=t-1;i>=0;i--)if((o=e[i])&&!(2&o.__u)&&r==o.key&&s==o.type)return i;for(i=t+1;i<e.length;i++)if((o=e[i])&&!(2&o.__u)&&r==o.key&&s==o.type)return i}return-1}function wy(n,e,t){t==null&&(t=""),e[0]=="-"?n.setProperty(e,t):n[e]=t}function fc(n,e,t,a,i){var r,s;if(e=="style")if(typeof t=="string")n.style.cssText=t;else{if(typeof a=="string"&&(n.style.cssText=a=""),a)for(e in a)t&&e in t||wy(n.style,e);if(t)for(e in t)a&&t[e]===a[e]||wy(n.style,e,t[e])}else if(e[0]=="o"&&e[1]=="n")typeof t!="function"&&(t=null),(n.__e||(n.__e={}))[e]=t,t&&typeof a=="function"||(s=jh[e]||(jh[e]=kw(e)),(n.__a||(n.__a={}))[e]=tp,r=e!=(e=e.replace(Ey,"$1")),(e=e.slice(2))[0]<"a"&&(e=e.toLowerCase()),t?n.addEventListener(e,s,r):n.removeEventListener(e,s,r));else{if(i=="http://www.w3.org/2000/svg")e=e.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(e!="width"&&e!="height"&&e!="href"&&e!="list"&&e!="form"&&e!="tabIndex"&&e!="download"&&e!="rowSpan"&&e!="colSpan"&&e!="role"&&e!="popover"&&e in n)try{return void(n[e]=t??"")}catch{}if(typeof t=="function")return;t==null||t===!1&&e[4]!="-"?n.removeAttribute(e):n.setAttribute(e,e=="popover"&&t==1?"":t)}}function kw(n){return function(e){var t=this.__e;if(t){if(t=t[n],e[hc]==null)e[hc]=tp++;else if(e[hc]<this.__a[n])return;return t(nt.event?nt.event(e):e)}}}function rp(n,e,t,a,i,r,s,o,l,u){var c,d,h,f,p,y,m,g,v,A,M,w,b,x,L,O,C,B,z=e.type;if(e.constructor!==el)return null;128&t.__u&&(l=32&t.__u,c=t.__c.__z)&&(e.__u|=l,d=r=[],c.nodeType==8?o=pc(c,r):r.push(c),o=r[0]||o),(c=nt.__b)&&c(e);e:if(typeof z=="function"){h=s.length;try{if(g=e.props,v=(c=z.prototype)&&c.render,A=(c=z.contextType)&&a[c.__c],M=c?A?A.props.value:c.__:a,(f=t.__c)?(e.__c=f,2&f.__g&&(f.__g|=1)):(v?e.__c=f=new z(g,M):(e.__c=f=new Ls(g,M),f.constructor=z,f.render=zw),A&&A.sub(f),f.state||(f.state={}),f.__n=a,f.__g|=8,f.__h=[],f.__k=[]),v&&(f.__s||(f.__s=f.state),z.getDerivedStateFromProps&&(f.__s==f.state&&(f.__s=Ur({},f.__s)),Ur(f.__s,z.getDerivedStateFromProps(g,f.__s)))),p=f.props,y=f.state,f.__v=e,t.__c){if(g!==p&&v&&!z.getDerivedStateFromProps&&f.componentWillReceiveProps&&f.componentWillReceiveProps(g,M),e.__v==t.__v&&!(8&f.__g)||!(4&f.__g)&&f.shouldComponentUpdate&&f.shouldComponentUpdate(g,f.__s,M)===!1){e.__v!=t.__v&&(f.props=g,f.state=f.__s,f.__g&=-9),e.__e=t.__e,e.__k=t.__k,e.__k.some(function(N){N&&(N.__=e)}),xc.push.apply(f.__h,f.__k),f.__k=[],f.__h.length&&s.push(f),o=kr(t);break e}f.componentWillUpdate&&f.componentWillUpdate(g,f.__s,M),v&&f.componentDidUpdate&&f.__h.push(function(){f.componentDidUpdate(p,y,m)})}else v&&!z.getDerivedStateFromProps&&f.componentWillMount&&f.componentWillMount(),v&&f.componentDidMount&&f.__h.push(f.componentDidMount);f.context=M,f.props=g,f.__P=n,f.__g&=-5,w=nt.__r,b=v?1:25;do f.__g&=-9,w&&w(e),c=f.render(f.props,f.state=f.__s,f.context);while(8&f.__g&&--b);v&&(xc.push.apply(f.__h,f.__k),f.__k=[]),f.state=f.__s,f.getChildContext&&(a=Ur({},a,f.getChildContext())),v&&t.__c&&f.getSnapshotBeforeUpdate&&(m=f.getSnapshotBeforeUpdate(p,y)),x=c&&c.type===Ln&&c.key==null?c.props.children:c,g.__P&&(c=o,i=(n=g.__P).namespaceURI,l=r=null,t.props&&t.props.__P!=n&&(t.__k.some(function(N){N&&op(N,N)}),t.__k=null),o=t.__k&&kr(t,0)),o=Ry(n,x,e,t,a,i,r,s,o,l,u),g.__P&&(e.__e=null,o=c),e.__u&=-161,d&&d.some(Br),f.__h.length&&s.push(f),1&f.__g&&(f.__g&=-4)}catch(N){if(s.length=h,e.__v=null,l||r)if(N&&N.then){if(e.__u|=128|l,r){for(~(C=r.indexOf(o||void 0))||(C=r.length);(B=r[C-1])&&B.nodeType==8;)C--;for(;C<r.length;C++)if(B=r[C])if(r[C]=null,L){if(B==O)break}else{if(B.nodeType!=8)break;B.data.startsWith("$s")&&(O=pc(L=B))}}if(!L){for(;o&&o.nodeType==8&&o.nextSibling;)o=o.nextSibling;L=o}(c=pc(L=e.__c.__z||(e.__c.__z=L)))?(e.__e=L,o=c):e.__e=o,o=o&&o.nextSibling}else r&&r.some(Br);else e.__e=t.__e;e.__k||(e.__k=t.__k||[]),e.__k.some(function(V){V&&(V.__=e)}),N&&N.then||Dy(e),(c=t.__c)&&c.__v!=e&&((e.__c=c).__v=e),nt.__e(N,e,t)}}else o=e.__e=Gw(t.__e,e,t,a,i,r,s,l,u,n);return(c=nt.diffed)&&c(e),o}function pc(n,e){if(n&&n.nodeType==8&&n.data.startsWith("$s"))for(var t=1;n=n.nextSibling;){if(n.nodeType==8){if(n.data.startsWith("$s"))t++;else if(n.data.startsWith("/$s")&&!--t)return n}e&&e.push(n)}}function Dy(n){n&&(n.__c&&(n.__c.__g|=4),n.__k&&n.__k.some(Dy))}function Ny(n,e,t){for(var a=0;a<t.length;)sp(t[a++],t[a++],t[a++]);nt.__c&&nt.__c(e,n),n.some(function(i){try{n=i.__h,i.__h=[],n.some(function(r){r.call(i)})}catch(r){nt.__e(r,i.__v)}})}function Gw(n,e,t,a,i,r,s,o,l,u){var c,d,h,f,p,y,m,g,v=t.props||gc,A=e.props,M=e.type;if(M=="svg"?i="http://www.w3.org/2000/svg":M=="math"?i="http://www.w3.org/1998/Math/MathML":i||(i="http://www.w3.org/1999/xhtml"),r){for(c=0;c<r.length;c++)if((p=r[c])&&(M?p.localName==M:p.nodeType==3)){n=p,r[c]=null;break}}if(!n){if(g=u.ownerDocument||document,!M)return g.createTextNode(A);n=g.createElementNS(i,M,A.is?A:u),o&&(nt.__m&&nt.__m(e,r),o=!1),r=null}if(M){if(u=M=="template"&&n.content||n,r=M=="textarea"&&A.defaultValue!=null?null:r&&ap.call(u.childNodes),!o&&r)for(v={},c=0;c<n.attributes.length;c++)v[(p=n.attributes[c]).name]=p.value;for(c in v)p=v[c],c=="dangerouslySetInnerHTML"?h=p:c=="children"||c in A||c=="value"&&"defaultValue"in A||c=="checked"&&"defaultChecked"in A||fc(n,c,null,p,i);for(c in A)p=A[c],c=="children"?f=p:c=="dangerouslySetInnerHTML"?d=p:c=="value"?y=p:c=="checked"?m=p:o&&typeof p!="function"||v[c]===p||fc(n,c,p,v[c],i);d?(o||h&&(d.__html==h.__html||d.__html==n.innerHTML)||(n.innerHTML=d.__html),e.__k=[]):(h&&(n.textContent=""),(M=="foreignObject"||i=="http://www.w3.org/1998/Math/MathML"&&Ow.test(M))&&(i="http://www.w3.org/1999/xhtml"),Ry(u,f,e,t,a,i,r,s,r?r[0]:t.__k&&kr(t,0),o,l),r&&r.some(Br)),o&&M!="textarea"||(c="value",M=="progress"&&y==null?n.removeAttribute(c):y==null||y===n[c]&&(M!="progress"||y)||fc(n,c,y,v[c],i),c="checked",m!=null&&m!=n[c]&&fc(n,c,m,v[c],i))}else v===A||o&&n.data==A||(n.data=A);return n}function sp(n,e,t,a){try{typeof n=="function"?e?e.__x=n(e)||1:a&&(a=a.__c||a.__e)&&(e=a.__x)&&(a.__x=null,typeof e=="function"?e():n(null)):n.current=e}catch(i){nt.__e(i,t)}}function op(n,e,t){var a,i,r,s;if(nt.unmount&&nt.unmount(n),!(a=n.ref)||a.current&&a.current!=n.__e||sp(a,null,e,n),a=n.__c){if(a.componentWillUnmount)try{a.componentWillUnmount()}catch(o){nt.__e(o,e)}a.__P=a.__n=null}if(a=n.__k)for(s=0;s<a.length;s++)a[s]&&op(a[s],e,typeof n.type!="function"||t&&!n.props.__P);t||((a=n.__c)&&(a=a.__z)&&(i=pc(a,r=[]))&&(a==n.__e&&r.some(Br),Br(i),Br(a)),Br(n.__e)),n.__e=n.__c=n.__=null}function zw(n,e,t){return this.constructor(n,t)}function Fy(n,e){var t,a,i,r;nt.__&&nt.__(n,e),e.nodeType==9&&(e=e.documentElement),a=(t=n&&32&n.__u)?null:e.__k,e.__k=Qo(Ln,{children:[n]}),i=[],r=[],rp(e,e.__k,a||gc,gc,e.namespaceURI,a?null:e.firstChild?ap.call(e.childNodes):null,i,a?a.__e:e.firstChild,t,r),Ny(i,e.__k,r),e.__k.props.children=null}function Oy(n){function e(t){var a,i;return this.getChildContext||(a=new Set,(i={})[e.__c]=this,this.getChildContext=function(){return i},this.shouldComponentUpdate=function(r){this.props.value!=r.value&&a.forEach(function(s){s.__g|=4,Qh(s)})},this.sub=function(r){a.add(r);var s=r.componentWillUnmount;r.componentWillUnmount=function(){a.delete(r),s&&s.call(r)}}),t.children}return e.__c="__cC"+Cy++,e.__=n,e.Provider=(e.Consumer=function(t,a){return t.children(a)}).contextType=e,e}nt={__e:function(n,e,t,a){for(var i,r,s;e=e.__;)if((i=e.__c)&&(e=i.__v)&&!(1&i.__g)){i.__g|=4;try{if((s=(r=i.constructor)&&r.getDerivedStateFromError)&&i.setState(r.getDerivedStateFromError(n)),i.componentDidCatch&&(i.componentDidCatch(n,a||{}),s=1),s&&8&i.__g)return void(i.__g|=2)}catch(o){n=o}}throw mc=0,n}},Iy=0,ep=function(n){return n!=null&&n.constructor===el},Ls.prototype.setState=function(n,e){var t=this.__s;t&&t!=this.state||(t=this.__s=Ur({},this.state)),typeof n=="function"&&(n=n(Ur({},t),this.props)),n&&(Ur(t,n),this.__v&&(e&&this.__k.push(e),Qh(this)))},Ls.prototype.forceUpdate=function(n){this.__v&&(this.__g|=4,n&&this.__h.push(n),Qh(this))},Ls.prototype.render=Ln,er=[],mc=0,Ay=function(n,e){return n.__v.__b-e.__v.__b},hc=Symbol(),Ey=/(PointerCapture)$|Capture$/i,tp=0,jh={},Cy=0;function Si(n){let e=!1,t=[];for(let a=0;a<n.length;a++){let i=n.charAt(a);switch(i){case"_":e=!0;break;case"0":case"1":case"2":case"3":case"4":case"5":case"6":case"7":case"8":case"9":t.push(i),e=!1;break;default:e&&(e=!1,i=i.toUpperCase()),t.push(i);break}}return t.join("")}function yc(n){return n.replace(/[A-Z]/g,e=>"_"+e.toLowerCase())}var Vw=new Set(["constructor","toString","toJSON","valueOf"]);function ws(n){return Vw.has(n)?n+"$":n}function Uy(){let n=this.buf,e=this.pos,t=0,a=0;for(let r=0;r<28;r+=7){let s=n[e++];if(t|=(s&127)<<r,(s&128)==0){this.pos=e,this.assertBounds(),this.varint64Lo=t,this.varint64Hi=a;return}}let i=n[e++];if(t|=(i&15)<<28,a=(i&112)>>4,(i&128)==0){this.pos=e,this.assertBounds(),this.varint64Lo=t,this.varint64Hi=a;return}for(let r=3;r<=31;r+=7){let s=n[e++];if(a|=(s&127)<<r,(s&128)==0){this.pos=e,this.assertBounds(),this.varint64Lo=t,this.varint64Hi=a;return}}throw new Error("invalid varint")}var _c=4294967296;function lp(n){let e=n[0]==="-";e&&(n=n.slice(1));let t=1e6,a=0,i=0;function r(s,o){let l=Number(n.slice(s,o));i*=t,a=a*t+l,a>=_c&&(i=i+(a/_c|0),a=a%_c)}return r(-24,-18),r(-18,-12),r(-12,-6),r(-6),e?Gy(a,i):cp(a,i)}function ky(n,e){let t=cp(n,e),a=t.hi&2147483648;a&&(t=Gy(t.lo,t.hi));let i=up(t.lo,t.hi);return a?"-"+i:i}function up(n,e){if({lo:n,hi:e}=Hw(n,e),e<=2097151)return String(_c*e+n);let t=n&16777215,a=(n>>>24|e<<8)&16777215,i=e>>16&65535,r=t+a*6777216+i*6710656,s=a+i*8147497,o=i*2,l=1e7;return r>=l&&(s+=Math.floor(r/l),r%=l),s>=l&&(o+=Math.floor(s/l),s%=l),o.toString()+By(s)+By(r)}function Hw(n,e){return{lo:n>>>0,hi:e>>>0}}function cp(n,e){return{lo:n|0,hi:e|0}}function Gy(n,e){return e=~e,n?n=~n+1:e+=1,cp(n,e)}var By=n=>{let e=String(n);return"0000000".slice(e.length)+e};function zy(n,e){if(n>>>0<128){e.push(n);return}if(n>=0){for(;n>127;)e.push(n&127|128),n=n>>>7;e.push(n)}else{for(let t=0;t<9;t++)e.push(n&127|128),n=n>>7;e.push(1)}}function Vy(){let n=this.buf[this.pos++];if((n&128)===0)return this.assertBounds(),n;let e=n&127;if(n=this.buf[this.pos++],e|=(n&127)<<7,(n&128)===0)return this.assertBounds(),e;if(n=this.buf[this.pos++],e|=(n&127)<<14,(n&128)===0)return this.assertBounds(),e;if(n=this.buf[this.pos++],e|=(n&127)<<21,(n&128)===0)return this.assertBounds(),e;n=this.buf[this.pos++],e|=(n&15)<<28;for(let t=5;(n&128)!==0&&t<10;t++)n=this.buf[this.pos++];if((n&128)!==0)throw new Error("invalid varint");return this.assertBounds(),e>>>0}var at=Ww();function Ww(){let n=new DataView(new ArrayBuffer(8));if(typeof BigInt=="function"&&typeof n.getBigInt64=="function"&&typeof n.getBigUint64=="function"&&typeof n.setBigInt64=="function"&&typeof n.setBigUint64=="function"&&(!!globalThis.Deno||!!globalThis.Bun||typeof process!="object"||typeof process.env!="object"||process.env.BUF_BIGINT_DISABLE!=="1")){let t=BigInt("-9223372036854775808"),a=BigInt("9223372036854775807"),i=BigInt("0"),r=BigInt("18446744073709551615");return{zero:BigInt(0),supported:!0,parse(s){let o=typeof s=="bigint"?s:BigInt(s);if(o>a||o<t)throw new Error(`invalid int64: ${s}`);return o},uParse(s){let o=typeof s=="bigint"?s:BigInt(s);if(o>r||o<i)throw new Error(`invalid uint64: ${s}`);return o},enc(s){return n.setBigInt64(0,this.parse(s),!0),{lo:n.getInt32(0,!0),hi:n.getInt32(4,!0)}},uEnc(s){return n.setBigInt64(0,this.uParse(s),!0),{lo:n.getInt32(0,!0),hi:n.getInt32(4,!0)}},dec(s,o){return n.setInt32(0,s,!0),n.setInt32(4,o,!0),n.getBigInt64(0,!0)},uDec(s,o){return n.setInt32(0,s,!0),n.setInt32(4,o,!0),n.getBigUint64(0,!0)}}}return{zero:"0",supported:!1,parse(t){return typeof t!="string"&&(t=t.toString()),Hy(t),t},uParse(t){return typeof t!="string"&&(t=t.toString()),Wy(t),t},enc(t){return typeof t!="string"&&(t=t.toString()),Hy(t),lp(t)},uEnc(t){return typeof t!="string"&&(t=t.toString()),Wy(t),lp(t)},dec(t,a){return ky(t,a)},uDec(t,a){return up(t,a)}}}function Hy(n){if(!/^-?[0-9]+$/.test(n))throw new Error("invalid int64: "+n)}function Wy(n){if(!/^[0-9]+$/.test(n))throw new Error("invalid uint64: "+n)}var P;(function(n){n[n.DOUBLE=1]="DOUBLE",n[n.FLOAT=2]="FLOAT",n[n.INT64=3]="INT64",n[n.UINT64=4]="UINT64",n[n.INT32=5]="INT32",n[n.FIXED64=6]="FIXED64",n[n.FIXED32=7]="FIXED32",n[n.BOOL=8]="BOOL",n[n.STRING=9]="STRING",n[n.BYTES=12]="BYTES",n[n.UINT32=13]="UINT32",n[n.SFIXED32=15]="SFIXED32",n[n.SFIXED64=16]="SFIXED64",n[n.SINT32=17]="SINT32",n[n.SINT64=18]="SINT64"})(P||(P={}));function Is(n,e,t){if(e===t)return!0;if(n==P.BYTES){if(!(e instanceof Uint8Array)||!(t instanceof Uint8Array)||e.length!==t.length)return!1;for(let a=0;a<e.length;a++)if(e[a]!==t[a])return!1;return!0}switch(n){case P.UINT64:case P.FIXED64:case P.INT64:case P.SFIXED64:case P.SINT64:return e==t}return!1}function wn(n,e){switch(n){case P.STRING:return"";case P.BOOL:return!1;case P.DOUBLE:case P.FLOAT:return 0;case P.INT64:case P.UINT64:case P.SFIXED64:case P.FIXED64:case P.SINT64:return e?"0":at.zero;case P.BYTES:return new Uint8Array(0);default:return 0}}function qy(n,e){switch(n){case P.BOOL:return e===!1;case P.STRING:return e==="";case P.BYTES:return e instanceof Uint8Array&&!e.byteLength;case P.DOUBLE:case P.FLOAT:return Object.is(e,0);default:return e==0}}var Xy=2,Jt=Symbol.for("reflect unsafe local");function Yy(n,e){let t=n[e.localName].case;return t===void 0?t:e.fields.find(a=>a.localName===t)}function Zy(n,e){let t=e.localName;if(e.oneof)return n[e.oneof.localName].case===t;if(e.presence!=Xy)return n[t]!==void 0&&Object.prototype.hasOwnProperty.call(n,t);switch(e.fieldKind){case"list":return n[t].length>0;case"map":return Object.keys(n[t]).length>0;case"scalar":return!qy(e.scalar,n[t]);case"enum":return n[t]!==e.enum.values[0].number}throw new Error("message field with implicit presence")}function Gr(n,e){return Object.prototype.hasOwnProperty.call(n,e)&&n[e]!==void 0}function Ky(n,e){if(e.oneof){let t=n[e.oneof.localName];return t.case===e.localName?t.value:void 0}return n[e.localName]}function Jy(n,e,t){e.oneof?n[e.oneof.localName]={case:e.localName,value:t}:n[e.localName]=t}function fn(n,e,t){e==="__proto__"?Object.defineProperty(n,"__proto__",{value:t,writable:!0,enumerable:!0,configurable:!0}):n[e]=t}function $y(n,e){return Object.prototype.hasOwnProperty.call(n,e)?n[e]:void 0}function jy(n,e){let t=e.localName;if(e.oneof){let a=e.oneof.localName;n[a].case===t&&(n[a]={case:void 0})}else if(e.presence!=Xy)delete n[t];else switch(e.fieldKind){case"map":n[t]={};break;case"list":n[t]=[];break;case"enum":n[t]=e.enum.values[0].number;break;case"scalar":n[t]=wn(e.scalar,e.longAsString);break}}function tl(n){for(let e of n.field)Gr(e,"jsonName")||(e.jsonName=Si(e.name));n.nestedType.forEach(tl)}function Qy(n,e){let t=n.values.find(a=>a.name===e);if(!t)throw new Error(`cannot parse ${n} default value: ${e}`);return t.number}function e_(n,e){switch(n){case P.STRING:return e;case P.BYTES:{let t=qw(e);if(t===!1)throw new Error(`cannot parse ${P[n]} default value: ${e}`);return t}case P.INT64:case P.SFIXED64:case P.SINT64:return at.parse(e);case P.UINT64:case P.FIXED64:return at.uParse(e);case P.DOUBLE:case P.FLOAT:switch(e){case"inf":return Number.POSITIVE_INFINITY;case"-inf":return Number.NEGATIVE_INFINITY;case"nan":return Number.NaN;default:return parseFloat(e)}case P.BOOL:return e==="true";case P.INT32:case P.UINT32:case P.SINT32:case P.FIXED32:case P.SFIXED32:return parseInt(e,10)}}function qw(n){let e=[],t={tail:n,c:"",next(){return this.tail.length==0?!1:(this.c=this.tail[0],this.tail=this.tail.substring(1),!0)},take(a){if(this.tail.length>=a){let i=this.tail.substring(0,a);return this.tail=this.tail.substring(a),i}return!1}};for(;t.next();)switch(t.c){case"\\":if(t.next())switch(t.c){case"\\":e.push(t.c.charCodeAt(0));break;case"b":e.push(8);break;case"f":e.push(12);break;case"n":e.push(10);break;case"r":e.push(13);break;case"t":e.push(9);break;case"v":e.push(11);break;case"0":case"1":case"2":case"3":case"4":case"5":case"6":case"7":{let a=t.c,i=t.take(2);if(i===!1)return!1;let r=parseInt(a+i,8);if(Number.isNaN(r))return!1;e.push(r);break}case"x":{let a=t.c,i=t.take(2);if(i===!1)return!1;let r=parseInt(a+i,16);if(Number.isNaN(r))return!1;e.push(r);break}case"u":{let a=t.c,i=t.take(4);if(i===!1)return!1;let r=parseInt(a+i,16);if(Number.isNaN(r))return!1;let s=new Uint8Array(4);new DataView(s.buffer).setInt32(0,r,!0),e.push(s[0],s[1],s[2],s[3]);break}case"U":{let a=t.c,i=t.take(8);if(i===!1)return!1;let r=at.uEnc(a+i),s=new Uint8Array(8),o=new DataView(s.buffer);o.setInt32(0,r.lo,!0),o.setInt32(4,r.hi,!0),e.push(s[0],s[1],s[2],s[3],s[4],s[5],s[6],s[7]);break}}break;default:e.push(t.c.charCodeAt(0))}return new Uint8Array(e)}function*Sc(n){switch(n.kind){case"file":for(let e of n.messages)yield e,yield*Sc(e);yield*n.enums,yield*n.services,yield*n.extensions;break;case"message":for(let e of n.nestedMessages)yield e,yield*Sc(e);yield*n.nestedEnums,yield*n.nestedExtensions;break}}var dp;function Xw(n){var e;dp=Object.assign(Object.assign({},n),{encodeUtf8Into:(e=n.encodeUtf8Into)!==null&&e!==void 0?e:fp(n.encodeUtf8.bind(n))})}function nl(){if(!dp){let n=globalThis;if(!n.TextEncoder||!n.TextDecoder)throw new Error("encoding API missing: install TextEncoder and TextDecoder on globalThis");let e=new n.TextEncoder,t=new n.TextDecoder("utf-8",{ignoreBOM:!0}),a,i={encodeUtf8(s){return e.encode(s)},decodeUtf8(s,o){return o?(a||(a=new n.TextDecoder("utf-8",{fatal:!0,ignoreBOM:!0})),a.decode(s)):t.decode(s)},checkUtf8(s){try{return encodeURIComponent(s),!0}catch{return!1}}};e.encodeInto&&(i.encodeUtf8Into=e.encodeInto.bind(e));let r=String.prototype.isWellFormed;r&&(i.checkUtf8=s=>r.call(s)),Xw(i)}return dp}function fp(n){return(e,t)=>{let a=n(e);return t.set(a),{written:a.byteLength}}}var xt;(function(n){n[n.Varint=0]="Varint",n[n.Bit64=1]="Bit64",n[n.LengthDelimited=2]="LengthDelimited",n[n.StartGroup=3]="StartGroup",n[n.EndGroup=4]="EndGroup",n[n.Bit32=5]="Bit32"})(xt||(xt={}));var mp=4294967295,gp=2147483647,xp=-2147483648,As=class{constructor(e){this.stackPos=[],this.encodeUtf8Into=e?fp(e):nl().encodeUtf8Into,this.buffer=n_,this.viewCache=Zw,this.pos=0}ensureCapacity(e){let t=this.pos+e;if(t>this.buffer.length){let a=this.buffer.length||Yw;for(;a<t;)a*=2;let i=new Uint8Array(a);this.pos>0&&i.set(this.buffer),this.buffer=i}}view(){let e=this.buffer,t=this.viewCache;if(t.byteLength===e.byteLength)return t;let a=new DataView(e.buffer);return this.viewCache=a,a}finish(){let e=this.buffer.slice(0,this.pos);return this.pos=0,this.stackPos=[],e}fork(){return this.stackPos.push(this.pos),this.ensureCapacity(al),this.buffer[this.pos++]=0,this}join(){let e=this.stackPos.pop();if(e===void 0)throw new Error("invalid state, fork stack empty");let t=this.pos-e-al,a=hp(t);return a>al&&(this.ensureCapacity(a-al),this.buffer.copyWithin(e+a,e+al,this.pos)),this.pos=e,this.uint32(t),this.pos+=t,this}tag(e,t){return this.uint32((e<<3|t)>>>0)}raw(e){return this.ensureCapacity(e.length),this.buffer.set(e,this.pos),this.pos+=e.length,this}uint32(e){if(t_(e),this.ensureCapacity(5),e<128)return this.buffer[this.pos++]=e,this;for(;e>127;)this.buffer[this.pos++]=e&127|128,e>>>=7;return this.buffer[this.pos++]=e,this}int32(e){if(pp(e),e>=0)return this.uint32(e);this.ensureCapacity(10);for(let t=0;t<9;t++)this.buffer[this.pos++]=e&127|128,e>>=7;return this.buffer[this.pos++]=1,this}bool(e){return this.ensureCapacity(1),this.buffer[this.pos++]=e?1:0,this}bytes(e){return this.uint32(e.byteLength),this.raw(e)}string(e){typeof e!="string"&&(e=String(e));let t=e.length;if(t<=a_){this.ensureCapacity(t+1);let l=this.buffer,u=this.pos;l[u++]=t;let c=0;for(;c<t;c++){let d=e.charCodeAt(c);if(d>127)break;l[u++]=d}if(c==t)return this.pos=u,this}this.ensureCapacity(t*3+5);let a=hp(t),i=this.buffer,r=this.pos,{written:s}=this.encodeUtf8Into(e,i.subarray(r+a)),o=hp(s);return o!=a&&i.copyWithin(r+o,r+a,r+a+s),this.uint32(s),this.pos+=s,this}float(e){return Kw(e),this.ensureCapacity(4),this.view().setFloat32(this.pos,e,!0),this.pos+=4,this}double(e){return this.ensureCapacity(8),this.view().setFloat64(this.pos,e,!0),this.pos+=8,this}fixed32(e){return t_(e),this.ensureCapacity(4),this.view().setUint32(this.pos,e,!0),this.pos+=4,this}sfixed32(e){return pp(e),this.ensureCapacity(4),this.view().setInt32(this.pos,e,!0),this.pos+=4,this}sint32(e){return pp(e),this.uint32((e<<1^e>>31)>>>0)}sfixed64(e){let t=at.enc(e);this.ensureCapacity(8);let a=this.view();return a.setInt32(this.pos,t.lo,!0),a.setInt32(this.pos+4,t.hi,!0),this.pos+=8,this}fixed64(e){let t=at.uEnc(e);this.ensureCapacity(8);let a=this.view();return a.setInt32(this.pos,t.lo,!0),a.setInt32(this.pos+4,t.hi,!0),this.pos+=8,this}int64(e){let t=at.enc(e);return this.writeVarint64(t.lo,t.hi)}sint64(e){let t=at.enc(e),a=t.hi>>31,i=t.lo<<1^a,r=(t.hi<<1|t.lo>>>31)^a;return this.writeVarint64(i,r)}uint64(e){let t=at.uEnc(e);return this.writeVarint64(t.lo,t.hi)}writeVarint64(e,t){this.ensureCapacity(10);let a=this.buffer,i=this.pos;for(let o=0;o<28;o=o+7){let l=e>>>o,u=!(!(l>>>7)&&t==0);if(a[i++]=(u?l|128:l)&255,!u)return this.pos=i,this}let r=e>>>28&15|(t&7)<<4,s=t>>3!=0;if(a[i++]=(s?r|128:r)&255,!s)return this.pos=i,this;for(let o=3;o<31;o=o+7){let l=t>>>o,u=!!(l>>>7);if(a[i++]=(u?l|128:l)&255,!u)return this.pos=i,this}return a[i++]=t>>>31&1,this.pos=i,this}},Yw=128,al=1,n_=new Uint8Array(0),Zw=new DataView(n_.buffer),a_=32;function hp(n){return n<128?1:n<16384?2:n<2097152?3:n<268435456?4:5}var Xa=class{constructor(e,t=nl().decodeUtf8){this.decodeUtf8=t,this.varint64Lo=0,this.varint64Hi=0,this.varint64=Uy,this.uint32=Vy,this.buf=e,this.len=e.length,this.pos=0,this.view=new DataView(e.buffer,e.byteOffset,e.byteLength)}tag(){let e=this.pos,t=this.uint32(),a=this.pos-e;if(a>5||a==5&&this.buf[this.pos-1]>15)throw new Error("illegal tag: varint overflows uint32");let i=t>>>3,r=t&7;if(i<=0||r>5)throw new Error("illegal tag: field no "+i+" wire type "+r);return[i,r]}skip(e,t,a=100){let i=this.pos;switch(e){case xt.Varint:for(;this.buf[this.pos++]&128;);break;case xt.Bit64:this.pos+=4;case xt.Bit32:this.pos+=4;break;case xt.LengthDelimited:let r=this.uint32();this.pos+=r;break;case xt.StartGroup:if(a<=0)throw new Error("maximum recursion depth reached");for(;;){let[s,o]=this.tag();if(o===xt.EndGroup){if(t!==void 0&&s!==t)throw new Error("invalid end group tag");break}this.skip(o,s,a-1)}break;default:throw new Error("cant skip wire type "+e)}return this.assertBounds(),this.buf.subarray(i,this.pos)}assertBounds(){if(this.pos>this.len)throw new RangeError("premature EOF")}int32(){return this.uint32()|0}sint32(){let e=this.uint32();return e>>>1^-(e&1)}int64(){return this.varint64(),at.dec(this.varint64Lo,this.varint64Hi)}uint64(){return this.varint64(),at.uDec(this.varint64Lo,this.varint64Hi)}sint64(){this.varint64();let e=this.varint64Lo,t=this.varint64Hi,a=-(e&1);return e=(e>>>1|(t&1)<<31)^a,t=t>>>1^a,at.dec(e,t)}bool(){let e=this.buf[this.pos];return e<128?(this.pos++,e!==0):(this.varint64(),this.varint64Lo!==0||this.varint64Hi!==0)}fixed32(){return this.view.getUint32((this.pos+=4)-4,!0)}sfixed32(){return this.view.getInt32((this.pos+=4)-4,!0)}fixed64(){return at.uDec(this.sfixed32(),this.sfixed32())}sfixed64(){return at.dec(this.sfixed32(),this.sfixed32())}float(){return this.view.getFloat32((this.pos+=4)-4,!0)}double(){return this.view.getFloat64((this.pos+=8)-8,!0)}bytes(){let e=this.uint32(),t=this.pos;return this.pos+=e,this.assertBounds(),this.buf.subarray(t,t+e)}string(e){let t=this.uint32(),a=this.pos;this.pos+=t,this.assertBounds();let i=this.buf;if(t<=a_){let r=new Array(t);for(let s=0;s<t;s++){let o=i[a+s];if(o>127)return this.decodeUtf8(i.subarray(a,this.pos),e);r[s]=o}return String.fromCharCode.apply(String,r)}return this.decodeUtf8(i.subarray(a,this.pos),e)}};function pp(n){if(typeof n=="string")n=Number(n);else if(typeof n!="number")throw new Error("invalid int32: "+typeof n);if(!Number.isInteger(n)||n>gp||n<xp)throw new Error("invalid int32: "+n)}function t_(n){if(typeof n=="string")n=Number(n);else if(typeof n!="number")throw new Error("invalid uint32: "+typeof n);if(!Number.isInteger(n)||n>mp||n<0)throw new Error("invalid uint32: "+n)}function Kw(n){if(typeof n=="string"){let e=n;if(n=Number(n),Number.isNaN(n)&&e!=="NaN")throw new Error("invalid float32: "+e)}else if(typeof n!="number")throw new Error("invalid float32: "+typeof n);if(!Number.isFinite(Math.fround(n))&&Number.isFinite(n))throw new Error("invalid float32: "+n)}function vc(n,e){return Jw([n,e])}function Jw(n,e){let t=$w();if(!n.length)return t;if("$typeName"in n[0]&&n[0].$typeName=="google.protobuf.FileDescriptorSet"){for(let a of n[0].file)e?.(a),o_(a,t);return t}if("$typeName"in n[0]){let s=function(o){let l=[];for(let u of o.dependency){if(t.getFile(u)!=null||r.has(u))continue;let c=i(u);if(!c)throw new Error(`Unable to resolve ${u}, imported by ${o.name}`);"kind"in c?t.addFile(c,!1,!0):(r.add(c.name),l.push(c))}return l.concat(...l.map(s))},a=n[0],i=n[1],r=new Set;for(let o of[a,...s(a)].reverse())e?.(o),o_(o,t)}else for(let a of n)for(let i of a.files)t.addFile(i);return t}function $w(){let n=new Map,e=new Map,t=new Map;return{kind:"registry",types:n,extendees:e,[Symbol.iterator](){return n.values()},get files(){return t.values()},addFile(a,i,r){if(t.set(a.proto.name,a),!i)for(let s of Sc(a))this.add(s);if(r)for(let s of a.dependencies)this.addFile(s,i,r)},add(a){if(a.kind=="extension"){let i=e.get(a.extendee.typeName);i||e.set(a.extendee.typeName,i=new Map),i.set(a.number,a)}n.set(a.typeName,a)},get(a){return n.get(a)},getFile(a){return t.get(a)},getMessage(a){let i=n.get(a);return i?.kind=="message"?i:void 0},getEnum(a){let i=n.get(a);return i?.kind=="enum"?i:void 0},getExtension(a){let i=n.get(a);return i?.kind=="extension"?i:void 0},getExtensionFor(a,i){var r;return(r=e.get(a.typeName))===null||r===void 0?void 0:r.get(i)},getService(a){let i=n.get(a);return i?.kind=="service"?i:void 0}}}var jw=998,Qw=999,eI=9999,tI=9,rl=10,il=11,nI=12,i_=14,bp=3,aI=2,r_=1,iI=0,yp=1,s_=2,rI=3,sI=1,oI=2,lI=1,uI=2;var cI=1002,u_={998:{fieldPresence:1,enumType:2,repeatedFieldEncoding:2,utf8Validation:3,messageEncoding:1,jsonFormat:2,enforceNamingStyle:2,defaultSymbolVisibility:1,enforceProtoLimits:1},999:{fieldPresence:2,enumType:1,repeatedFieldEncoding:1,utf8Validation:2,messageEncoding:1,jsonFormat:1,enforceNamingStyle:2,defaultSymbolVisibility:1,enforceProtoLimits:1},1e3:{fieldPresence:1,enumType:1,repeatedFieldEncoding:1,utf8Validation:2,messageEncoding:1,jsonFormat:1,enforceNamingStyle:2,defaultSymbolVisibility:1,enforceProtoLimits:1},1001:{fieldPresence:1,enumType:1,repeatedFieldEncoding:1,utf8Validation:2,messageEncoding:1,jsonFormat:1,enforceNamingStyle:1,defaultSymbolVisibility:2,enforceProtoLimits:1},1002:{fieldPresence:1,enumType:1,repeatedFieldEncoding:1,utf8Validation:2,messageEncoding:1,jsonFormat:1,enforceNamingStyle:3,defaultSymbolVisibility:4,enforceProtoLimits:2}};function o_(n,e){var t,a;let i={kind:"file",proto:n,deprecated:(a=(t=n.options)===null||t===void 0?void 0:t.deprecated)!==null&&a!==void 0?a:!1,edition:pI(n),name:n.name.replace(/\.proto$/,""),dependencies:mI(n,e),enums:[],messages:[],extensions:[],services:[],toString(){return`file ${n.name}`}},r=new Map,s={get(o){return r.get(o)},add(o){var l;Ra(((l=o.proto.options)===null||l===void 0?void 0:l.mapEntry)===!0),r.set(o.typeName,o)}};for(let o of n.enumType)c_(o,i,void 0,e);for(let o of n.messageType)d_(o,i,void 0,e,s);for(let o of n.service)dI(o,i,e);_p(i,e);for(let o of r.values())Sp(o,e,s);for(let o of i.messages)Sp(o,e,s),_p(o,e);e.addFile(i,!0)}function _p(n,e){switch(n.kind){case"file":for(let t of n.proto.extension){let a=vp(t,n,e);n.extensions.push(a),e.add(a)}break;case"message":for(let t of n.proto.extension){let a=vp(t,n,e);n.nestedExtensions.push(a),e.add(a)}for(let t of n.nestedMessages)_p(t,e);break}}function Sp(n,e,t){let a=n.proto.oneofDecl.map(r=>hI(r,n)),i=new Set;for(let r of n.proto.field){let s=_I(r,a),o=vp(r,n,e,s,t);n.fields.push(o),n.field[o.localName]=o,s===void 0?n.members.push(o):(s.fields.push(o),i.has(s)||(i.add(s),n.members.push(s)))}for(let r of a.filter(s=>i.has(s)))n.oneofs.push(r);for(let r of n.nestedMessages)Sp(r,e,t)}function c_(n,e,t,a){var i,r,s,o,l,u,c,d,h;let f=gI(n.name,n.value),p={kind:"enum",proto:n,deprecated:(r=(i=n.options)===null||i===void 0?void 0:i.deprecated)!==null&&r!==void 0?r:!1,file:e,parent:t,open:!0,name:n.name,typeName:bc(n,t,e),value:{},values:[],sharedPrefix:f,toString(){return`enum ${this.typeName}`}};p.open=MI(p),a.add(p);for(let y of n.value){let m=y.name,g={kind:"enum_value",proto:y,deprecated:(o=(s=y.options)===null||s===void 0?void 0:s.deprecated)!==null&&o!==void 0?o:!1,parent:p,name:m,localName:ws(f==null?m:m.substring(f.length)),number:y.number,jsonName:(l=xI(y))!==null&&l!==void 0?l:m,toString(){return`enum value ${p.typeName}.${m}`}};p.values.push(g),(u=(d=p.value)[h=y.number])!==null&&u!==void 0||(d[h]=g)}((c=t?.nestedEnums)!==null&&c!==void 0?c:e.enums).push(p)}function d_(n,e,t,a,i){var r,s,o,l;let u={kind:"message",proto:n,deprecated:(s=(r=n.options)===null||r===void 0?void 0:r.deprecated)!==null&&s!==void 0?s:!1,file:e,parent:t,name:n.name,typeName:bc(n,t,e),fields:[],field:{},oneofs:[],members:[],nestedEnums:[],nestedMessages:[],nestedExtensions:[],toString(){return`message ${this.typeName}`}};((o=n.options)===null||o===void 0?void 0:o.mapEntry)===!0?i.add(u):(((l=t?.nestedMessages)!==null&&l!==void 0?l:e.messages).push(u),a.add(u));for(let c of n.enumType)c_(c,e,u,a);for(let c of n.nestedType)d_(c,e,u,a,i)}function dI(n,e,t){var a,i;let r={kind:"service",proto:n,deprecated:(i=(a=n.options)===null||a===void 0?void 0:a.deprecated)!==null&&i!==void 0?i:!1,file:e,name:n.name,typeName:bc(n,void 0,e),methods:[],method:{},toString(){return`service ${this.typeName}`}};e.services.push(r),t.add(r);for(let s of n.method){let o=fI(s,r,t);r.methods.push(o),r.method[o.localName]=o}}function fI(n,e,t){var a,i,r,s;let o;n.clientStreaming&&n.serverStreaming?o="bidi_streaming":n.clientStreaming?o="client_streaming":n.serverStreaming?o="server_streaming":o="unary";let l=t.getMessage(vi(n.inputType)),u=t.getMessage(vi(n.outputType));Ra(l,`invalid MethodDescriptorProto: input_type ${n.inputType} not found`),Ra(u,`invalid MethodDescriptorProto: output_type ${n.inputType} not found`);let c=n.name;return{kind:"rpc",proto:n,deprecated:(i=(a=n.options)===null||a===void 0?void 0:a.deprecated)!==null&&i!==void 0?i:!1,parent:e,name:c,localName:ws(c.length?ws(c[0].toLowerCase()+c.substring(1)):c),methodKind:o,input:l,output:u,idempotency:(s=(r=n.options)===null||r===void 0?void 0:r.idempotencyLevel)!==null&&s!==void 0?s:iI,toString(){return`rpc ${e.typeName}.${c}`}}}function hI(n,e){return{kind:"oneof",proto:n,deprecated:!1,parent:e,fields:[],name:n.name,localName:ws(Si(n.name)),toString(){return`oneof ${e.typeName}.${this.name}`}}}function vp(n,e,t,a,i){var r,s,o;let l=i===void 0,u={kind:"field",proto:n,deprecated:(s=(r=n.options)===null||r===void 0?void 0:r.deprecated)!==null&&s!==void 0?s:!1,name:n.name,number:n.number,scalar:void 0,message:void 0,enum:void 0,presence:SI(n,a,l,e),utf8Validation:LI(n,e),listKind:void 0,mapKind:void 0,mapKey:void 0,delimitedEncoding:void 0,packed:void 0,longAsString:!1,getDefaultValue:void 0},c;if(l){let p=e.kind=="file"?e:e.file,y=e.kind=="file"?void 0:e,m=bc(n,y,p);u.kind="extension",u.file=p,u.parent=y,u.oneof=void 0,u.typeName=m,u.jsonName=`[${m}]`,c=()=>`extension ${m}`;let g=t.getMessage(vi(n.extendee));Ra(g,`invalid FieldDescriptorProto: extendee ${n.extendee} not found`),u.extendee=g}else{let p=e;Ra(p.kind=="message"),u.parent=p,u.oneof=a,u.localName=a?Si(n.name):ws(Si(n.name)),u.jsonName=n.jsonName,c=()=>`field ${p.typeName}.${n.name}`}Object.defineProperty(u,"toString",{value:c,writable:!0,enumerable:!0,configurable:!0});let d=n.label,h=n.type,f=(o=n.options)===null||o===void 0?void 0:o.jstype;if(d===bp){let p=h==il?i?.get(vi(n.typeName)):void 0;if(p){u.fieldKind="map";let{key:y,value:m}=bI(p);return u.mapKey=y.scalar,u.mapKind=m.fieldKind,u.message=m.message,u.delimitedEncoding=!1,u.enum=m.enum,u.scalar=m.scalar,u}switch(u.fieldKind="list",h){case il:case rl:u.listKind="message",u.message=t.getMessage(vi(n.typeName)),Ra(u.message),u.delimitedEncoding=l_(n,e);break;case i_:u.listKind="enum",u.enum=t.getEnum(vi(n.typeName)),Ra(u.enum);break;default:u.listKind="scalar",u.scalar=h,u.longAsString=f==r_;break}return u.packed=vI(n,e),u}switch(h){case il:case rl:u.fieldKind="message",u.message=t.getMessage(vi(n.typeName)),Ra(u.message,`invalid FieldDescriptorProto: type_name ${n.typeName} not found`),u.delimitedEncoding=l_(n,e),u.getDefaultValue=()=>{};break;case i_:{let p=t.getEnum(vi(n.typeName));Ra(p!==void 0,`invalid FieldDescriptorProto: type_name ${n.typeName} not found`),u.fieldKind="enum",u.enum=t.getEnum(vi(n.typeName)),u.getDefaultValue=()=>Gr(n,"defaultValue")?Qy(p,n.defaultValue):void 0;break}default:{u.fieldKind="scalar",u.scalar=h,u.longAsString=f==r_,u.getDefaultValue=()=>Gr(n,"defaultValue")?e_(h,n.defaultValue):void 0;break}}return u}function pI(n){switch(n.syntax){case"":case"proto2":return jw;case"proto3":return Qw;case"editions":if(n.edition===eI)return cI;if(n.edition in u_)return n.edition;throw new Error(`${n.name}: unsupported edition`);default:throw new Error(`${n.name}: unsupported syntax "${n.syntax}"`)}}function mI(n,e){return n.dependency.map(t=>{let a=e.getFile(t);if(!a)throw new Error(`Cannot find ${t}, imported by ${n.name}`);return a})}function gI(n,e){let t=yI(n)+"_";for(let a of e){if(!a.name.toLowerCase().startsWith(t))return;let i=a.name.substring(t.length);if(i.length==0||/^\d/.test(i))return}return t}function xI(n){var e,t;let r;for(let s of(t=(e=n.options)===null||e===void 0?void 0:e.$unknown)!==null&&t!==void 0?t:[]){if(s.no!==998||s.wireType!==xt.LengthDelimited)continue;let o=new Xa(new Xa(s.data).bytes());for(;o.pos<o.len;){let[l,u]=o.tag();l===1&&u===xt.LengthDelimited?r=o.string():o.skip(u,l)}}return r}function yI(n){return(n.substring(0,1)+n.substring(1).replace(/[A-Z]/g,e=>"_"+e)).toLowerCase()}function bc(n,e,t){let a;return e?a=`${e.typeName}.${n.name}`:t.proto.package.length>0?a=`${t.proto.package}.${n.name}`:a=`${n.name}`,a}function vi(n){return n.startsWith(".")?n.substring(1):n}function _I(n,e){if(!Gr(n,"oneofIndex")||n.proto3Optional)return;let t=e[n.oneofIndex];return Ra(t,`invalid FieldDescriptorProto: oneof #${n.oneofIndex} for field #${n.number} not found`),t}function SI(n,e,t,a){if(n.label==aI)return rI;if(n.label==bp)return s_;if(e||n.proto3Optional||t)return yp;let i=zr("fieldPresence",{proto:n,parent:a});return i==s_&&(n.type==il||n.type==rl)?yp:i}function vI(n,e){if(n.label!=bp)return!1;switch(n.type){case tI:case nI:case rl:case il:return!1}let t=n.options;return t&&Gr(t,"packed")?t.packed:sI==zr("repeatedFieldEncoding",{proto:n,parent:e})}function bI(n){let e=n.fields.find(a=>a.number===1),t=n.fields.find(a=>a.number===2);return Ra(e&&e.fieldKind=="scalar"&&e.scalar!=P.BYTES&&e.scalar!=P.FLOAT&&e.scalar!=P.DOUBLE&&t&&t.fieldKind!="list"&&t.fieldKind!="map"),{key:e,value:t}}function MI(n){var e;return lI==zr("enumType",{proto:n.proto,parent:(e=n.parent)!==null&&e!==void 0?e:n.file})}function l_(n,e){return n.type==rl?!0:oI==zr("messageEncoding",{proto:n,parent:e})}function LI(n,e){return uI==zr("utf8Validation",{proto:n,parent:e})}function zr(n,e){var t,a;let i=(t=e.proto.options)===null||t===void 0?void 0:t.features;if(i){let r=i[n];if(r!=0)return r}if("kind"in e){if(e.kind=="message")return zr(n,(a=e.parent)!==null&&a!==void 0?a:e.file);let r=u_[e.edition];if(!r)throw new Error(`feature default for edition ${e.edition} not found`);return r[n]}return zr(n,e.parent)}function Ra(n,e){if(!n)throw new Error(e)}function f_(n){let e=wI(n);return e.messageType.forEach(tl),vc(e,()=>{}).getFile(e.name)}function wI(n){return Object.assign(Object.create({syntax:"",edition:0}),Object.assign(Object.assign({$typeName:"google.protobuf.FileDescriptorProto",dependency:[],publicDependency:[],weakDependency:[],optionDependency:[],service:[],extension:[]},n),{messageType:n.messageType.map(h_),enumType:n.enumType.map(p_)}))}function h_(n){var e,t,a,i,r,s,o,l;return Object.assign(Object.create({visibility:0}),{$typeName:"google.protobuf.DescriptorProto",name:n.name,field:(t=(e=n.field)===null||e===void 0?void 0:e.map(II))!==null&&t!==void 0?t:[],extension:[],nestedType:(i=(a=n.nestedType)===null||a===void 0?void 0:a.map(h_))!==null&&i!==void 0?i:[],enumType:(s=(r=n.enumType)===null||r===void 0?void 0:r.map(p_))!==null&&s!==void 0?s:[],extensionRange:(l=(o=n.extensionRange)===null||o===void 0?void 0:o.map(c=>Object.assign({$typeName:"google.protobuf.DescriptorProto.ExtensionRange"},c)))!==null&&l!==void 0?l:[],oneofDecl:[],reservedRange:[],reservedName:[]})}function II(n){return Object.assign(Object.create({label:1,typeName:"",extendee:"",defaultValue:"",oneofIndex:0,jsonName:"",proto3Optional:!1}),Object.assign(Object.assign({$typeName:"google.protobuf.FieldDescriptorProto"},n),{options:n.options?AI(n.options):void 0}))}function AI(n){var e,t,a;return Object.assign(Object.create({ctype:0,packed:!1,jstype:0,lazy:!1,unverifiedLazy:!1,deprecated:!1,weak:!1,debugRedact:!1,retention:0}),Object.assign(Object.assign({$typeName:"google.protobuf.FieldOptions"},n),{targets:(e=n.targets)!==null&&e!==void 0?e:[],editionDefaults:(a=(t=n.editionDefaults)===null||t===void 0?void 0:t.map(r=>Object.assign({$typeName:"google.protobuf.FieldOptions.EditionDefault"},r)))!==null&&a!==void 0?a:[],uninterpretedOption:[]}))}function p_(n){return Object.assign(Object.create({visibility:0}),{$typeName:"google.protobuf.EnumDescriptorProto",name:n.name,reservedName:[],reservedRange:[],value:n.value.map(t=>Object.assign({$typeName:"google.protobuf.EnumValueDescriptorProto"},t))})}var m_=Uint8Array.prototype.setFromBase64;function Cs(n){let e=n.length,t=e-(e+3>>2);(e&3)==0&&n[e-1]=="="&&(t-=n[e-2]=="="?2:1);let a=new Uint8Array(t),i=-1;if(m_)try{let r=m_.call(a,n);r.read==e&&(i=r.written)}catch{}return i<0&&(i=EI(a,n)),i==t?a:a.subarray(0,i)}function EI(n,e){let t=TI(),a=0,i=0,r,s=0;for(let o=0;o<e.length;o++){if(r=t[e.charCodeAt(o)],r===void 0)switch(e[o]){case"=":i=0;case`
`:case"\r":case"	":case" ":continue;default:throw Error("invalid base64 string")}switch(i){case 0:s=r,i=1;break;case 1:n[a++]=s<<2|(r&48)>>4,s=r,i=2;break;case 2:n[a++]=(s&15)<<4|(r&60)>>2,s=r,i=3;break;case 3:n[a++]=(s&3)<<6|r,i=0;break}}if(i==1)throw Error("invalid base64 string");return a}var g_=Uint8Array.prototype.toBase64,CI={std:{alphabet:"base64",omitPadding:!1},std_raw:{alphabet:"base64",omitPadding:!0},url:{alphabet:"base64url",omitPadding:!0}};function Ts(n,e="std"){if(g_)return g_.call(n,CI[e]);let t=y_(e),a=e=="std",i="",r=0,s,o=0;for(let l=0;l<n.length;l++)switch(s=n[l],r){case 0:i+=t[s>>2],o=(s&3)<<4,r=1;break;case 1:i+=t[o|s>>4],o=(s&15)<<2,r=2;break;case 2:i+=t[o|s>>6],i+=t[s&63],r=0;break}return r&&(i+=t[o],a&&(i+="=",r==1&&(i+="="))),i}var Mc,x_,Es;function y_(n){return Mc||(Mc="ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/".split(""),x_=Mc.slice(0,-2).concat("-","_")),n=="url"?x_:Mc}function TI(){if(!Es){Es=[];let n=y_("std");for(let e=0;e<n.length;e++)Es[n[e].charCodeAt(0)]=e;Es[45]=n.indexOf("+"),Es[95]=n.indexOf("/")}return Es}var RI=["FieldValueInvalidError","FieldListRangeError","ForeignFieldError"],it=class extends Error{constructor(e,t,a="FieldValueInvalidError"){super(t),this.name=a,this.field=()=>e}};function __(n){return n instanceof Error&&RI.includes(n.name)&&"field"in n&&typeof n.field=="function"}function sl(n,e){return n!==null&&typeof n=="object"&&"$typeName"in n&&typeof n.$typeName=="string"?e===void 0?!0:e.typeName===n.$typeName:!1}function Pa(n){return n!==null&&typeof n=="object"&&!Array.isArray(n)}function ol(n,e){var t,a,i,r;if(Pa(n)&&Jt in n&&"add"in n&&"field"in n&&typeof n.field=="function"){if(e!==void 0){let s=e,o=n.field();return s.listKind==o.listKind&&s.scalar===o.scalar&&((t=s.message)===null||t===void 0?void 0:t.typeName)===((a=o.message)===null||a===void 0?void 0:a.typeName)&&((i=s.enum)===null||i===void 0?void 0:i.typeName)===((r=o.enum)===null||r===void 0?void 0:r.typeName)}return!0}return!1}function ll(n,e){var t,a,i,r;if(Pa(n)&&Jt in n&&"has"in n&&"field"in n&&typeof n.field=="function"){if(e!==void 0){let s=e,o=n.field();return s.mapKey===o.mapKey&&s.mapKind==o.mapKind&&s.scalar===o.scalar&&((t=s.message)===null||t===void 0?void 0:t.typeName)===((a=o.message)===null||a===void 0?void 0:a.typeName)&&((i=s.enum)===null||i===void 0?void 0:i.typeName)===((r=o.enum)===null||r===void 0?void 0:r.typeName)}return!0}return!1}function ul(n,e){return Pa(n)&&Jt in n&&"desc"in n&&Pa(n.desc)&&n.desc.kind==="message"&&(e===void 0||n.desc.typeName==e.typeName)}function S_(n){return v_(n.$typeName)}function jn(n){let e=n.fields[0];return v_(n.typeName)&&e!==void 0&&e.fieldKind=="scalar"&&e.name=="value"&&e.number==1}function Lc(n){switch(n.typeName){case"google.protobuf.Any":case"google.protobuf.Timestamp":case"google.protobuf.Duration":case"google.protobuf.FieldMask":case"google.protobuf.Struct":case"google.protobuf.Value":case"google.protobuf.ListValue":return!0;default:return jn(n)}}var PI=new Set(["google.protobuf.DoubleValue","google.protobuf.FloatValue","google.protobuf.Int64Value","google.protobuf.UInt64Value","google.protobuf.Int32Value","google.protobuf.UInt32Value","google.protobuf.BoolValue","google.protobuf.StringValue","google.protobuf.BytesValue"]);function v_(n){return PI.has(n)}var DI=999,NI=998,M_=2;function ot(n,e){return sl(e,n)?e:L_(n)(e)}var b_=new WeakMap;function L_(n){let e=b_.get(n);return e===void 0&&(e=FI(n),b_.set(n,e)),e}var Mp=0,w_=1,I_=2,A_=3;function FI(n){let e=n.typeName,{properties:t,prototype:a}=OI(n);return i=>{let r;a!==void 0?(r=Object.create(a),r.$typeName=e):r={$typeName:e};for(let s=0;s<t.length;s++){let o=t[s],l=o.name,u=i?.[l];switch(o.kind){case Mp:u!=null?r[l]=o.convert!==void 0?o.convert(u):u:o.constant!==void 0&&(r[l]=o.constant);break;case w_:r[l]=o.convert!==void 0&&Array.isArray(u)?u.map(o.convert):u??[];break;case I_:if(o.convert===void 0||!Pa(u))r[l]=u??{};else{let c={},d=Object.keys(u);for(let h=0;h<d.length;h++)fn(c,d[h],o.convert(u[d[h]]));r[l]=c}break;case A_:{let c=u;if(c?.case!=null){let d=o.convert.get(c.case);if(d!==void 0){r[l]={case:c.case,value:d(c.value)};break}}r[l]={case:void 0};break}}}return r}}function OI(n){var e,t;let a=[],i={},r=UI(n);for(let s of n.members){let o=s.localName;if(s.kind=="oneof"){a.push({name:o,kind:A_,constant:void 0,convert:BI(s)});continue}switch(s.fieldKind){case"message":{a.push({name:o,kind:Mp,constant:void 0,convert:wc(s)});break}case"list":{a.push({name:o,kind:w_,constant:void 0,convert:s.listKind=="message"?(e=wc(s))!==null&&e!==void 0?e:(l=>l):s.scalar==P.BYTES?cl:void 0});break}case"map":{a.push({name:o,kind:I_,constant:void 0,convert:s.mapKind=="message"?(t=wc(s))!==null&&t!==void 0?t:(l=>l):s.scalar==P.BYTES?cl:void 0});break}default:{let l=kI(s);a.push({name:o,kind:Mp,constant:s.presence==M_?l:void 0,convert:s.fieldKind=="scalar"&&s.scalar==P.BYTES?cl:void 0}),r&&(i[o]=l);break}}}return{properties:a,prototype:r?i:void 0}}function BI(n){let e=new Map;for(let t of n.fields){let a;t.fieldKind=="message"?a=wc(t):t.fieldKind=="scalar"&&t.scalar==P.BYTES&&(a=cl),e.set(t.localName,a??(i=>i))}return e}function wc(n){if(n.fieldKind=="message"&&!n.oneof&&jn(n.message))return n.message.fields[0].scalar==P.BYTES?cl:void 0;if(n.message.typeName=="google.protobuf.Struct"&&n.parent.typeName!=="google.protobuf.Value")return;let e=n.message,t;return a=>!Pa(a)||sl(a,e)?a:(t??(t=L_(e)),t(a))}function cl(n){return Array.isArray(n)?new Uint8Array(n):n}function UI(n){switch(n.file.edition){case DI:return!1;case NI:return!0;default:return n.fields.some(e=>e.presence!=M_&&e.fieldKind!="message"&&!e.oneof)}}function kI(n){let e=n.getDefaultValue();return e!==void 0?n.fieldKind=="scalar"&&n.longAsString?e.toString():e:n.fieldKind=="scalar"?wn(n.scalar,n.longAsString):n.enum.values[0].number}var GI=0;function Vn(n){if(zI(n))return{toMessage:t=>Ic(t),toLocal:t=>Ac(t)};if(n.fieldKind=="message"&&!n.oneof&&jn(n.message)){let t=n.message,a=t.fields[0].localName;return{toMessage:i=>{let r=ot(t);return i!==void 0&&(r[a]=i),r},toLocal:i=>i[a]}}let e=n.message;return{toMessage:t=>t===void 0?ot(e):t,toLocal:t=>t}}function zI(n){return n.message.typeName=="google.protobuf.Struct"&&n.parent.typeName!="google.protobuf.Value"}function Ic(n){let e={$typeName:"google.protobuf.Struct",fields:{}};if(Pa(n))for(let t of Object.keys(n))fn(e.fields,t,C_(n[t]));return e}function Ac(n){let e={};for(let t of Object.keys(n.fields))fn(e,t,E_(n.fields[t]));return e}function E_(n){switch(n.kind.case){case"structValue":return Ac(n.kind.value);case"listValue":return n.kind.value.values.map(E_);case"nullValue":case void 0:return null;default:return n.kind.value}}function C_(n){let e={$typeName:"google.protobuf.Value",kind:{case:void 0}};switch(typeof n){case"number":e.kind={case:"numberValue",value:n};break;case"string":e.kind={case:"stringValue",value:n};break;case"boolean":e.kind={case:"boolValue",value:n};break;case"object":if(n===null)e.kind={case:"nullValue",value:GI};else if(Array.isArray(n)){let t={$typeName:"google.protobuf.ListValue",values:[]};if(Array.isArray(n))for(let a of n)t.values.push(C_(a));e.kind={case:"listValue",value:t}}else e.kind={case:"structValue",value:Ic(n)};break}return e}var VI=2,HI=3,T_={writeUnknownFields:!0};function WI(n){return n?Object.assign(Object.assign({},T_),n):T_}function bi(n,e,t){let a=new As;return Lp(n)(a,WI(t),e),a.finish()}var R_=new WeakMap;function Lp(n){let e=R_.get(n);return e===void 0&&(e=qI(n)),e}function qI(n){let e=n.typeName,t=n.fields.concat().sort((s,o)=>s.number-o.number),a=t[0],i=[],r=(s,o,l)=>{if(l.$typeName!==e&&a!==void 0)throw new it(a,`cannot use ${a} with message ${l.$typeName}`,"ForeignFieldError");for(let c=0;c<i.length;c++)i[c](s,o,l);let u=l.$unknown;if(u!==void 0&&o.writeUnknownFields)for(let c=0;c<u.length;c++){let{no:d,wireType:h,data:f}=u[c];s.tag(d,h).raw(f)}};R_.set(n,r);for(let s of t)i.push(P_(s));return r}function P_(n){switch(n.fieldKind){case"message":case"scalar":case"enum":return XI(n);case"list":return ZI(n);case"map":return KI(n)}}function XI(n){let e=YI(n),t=n.localName;if(n.oneof){let a=n.oneof.localName;return(i,r,s)=>{let o=s[a];o.case===t&&e(i,r,o.value)}}if(n.presence!=VI){let a=n.presence==HI?`cannot encode ${n} to binary: required field not set`:void 0;return(i,r,s)=>{let o=s[t];if(o!==void 0&&Object.prototype.hasOwnProperty.call(s,t))e(i,r,o);else if(a!==void 0)throw new Error(a)}}if(n.fieldKind=="enum"){let a=n.enum.values[0].number;return(i,r,s)=>{let o=s[t];o!==a&&e(i,r,o)}}switch(n.scalar){case P.BOOL:return(a,i,r)=>{let s=r[t];s!==!1&&e(a,i,s)};case P.STRING:return(a,i,r)=>{let s=r[t];s!==""&&e(a,i,s)};case P.BYTES:return(a,i,r)=>{let s=r[t];(!(s instanceof Uint8Array)||s.byteLength>0)&&e(a,i,s)};case P.DOUBLE:case P.FLOAT:return(a,i,r)=>{let s=r[t];Object.is(s,0)||e(a,i,s)};default:return(a,i,r)=>{let s=r[t];s!=0&&e(a,i,s)}}}function YI(n){switch(n.fieldKind){case"message":{let{toMessage:e}=Vn(n),t=N_(n);return(a,i,r)=>{t(a,i,e(r))}}case"scalar":case"enum":{let e=n.fieldKind=="enum"?P.INT32:n.scalar,t=n.number,a=Cc(e),i=Ec(e,n.parent.typeName,n.name);return(r,s,o)=>{r.tag(t,a),i(r,o)}}}}function ZI(n){let e=n.localName,t=n.number;switch(n.listKind){case"message":{let{toMessage:a}=Vn(n),i=N_(n);return(r,s,o)=>{let l=o[e];for(let u=0;u<l.length;u++)i(r,s,a(l[u]))}}case"scalar":case"enum":{let a=n.listKind=="enum"?P.INT32:n.scalar,i=Ec(a,n.parent.typeName,n.name);if(n.packed)return(s,o,l)=>{let u=l[e];if(u.length!=0){s.tag(t,xt.LengthDelimited).fork();for(let c=0;c<u.length;c++)i(s,u[c]);s.join()}};let r=Cc(a);return(s,o,l)=>{let u=l[e];for(let c=0;c<u.length;c++)s.tag(t,r),i(s,u[c])}}}}function KI(n){let e=n.localName,t=n.number,a=JI(n);if(n.mapKind=="message"){let{toMessage:o}=Vn(n),l=Lp(n.message);return(u,c,d)=>{let h=d[e],f=Object.keys(h);for(let p=0;p<f.length;p++){let y=f[p];u.tag(t,xt.LengthDelimited).fork(),a(u,y),u.tag(2,xt.LengthDelimited).fork(),l(u,c,o(h[y])),u.join(),u.join()}}}let i=n.mapKind=="enum"?P.INT32:n.scalar,r=Cc(i),s=Ec(i,n.parent.typeName,n.name);return(o,l,u)=>{let c=u[e],d=Object.keys(c);for(let h=0;h<d.length;h++){let f=d[h];o.tag(t,xt.LengthDelimited).fork(),a(o,f),o.tag(2,r),s(o,c[f]),o.join()}}}function JI(n){let e=Cc(n.mapKey),t=Ec(n.mapKey,n.parent.typeName,n.name),a=$I(n.mapKey);return(i,r)=>{i.tag(1,e),t(i,a(r))}}function $I(n){switch(n){case P.STRING:return e=>e;case P.BOOL:return e=>e==="true"?!0:e==="false"?!1:e;case P.UINT64:case P.FIXED64:return e=>{try{return at.uParse(e)}catch{return e}};case P.INT64:case P.SFIXED64:case P.SINT64:return e=>{try{return at.parse(e)}catch{return e}};default:return e=>{let t=Number.parseInt(e);return Number.isFinite(t)?t:e}}}function Ec(n,e,t){let a=jI(n);return(i,r)=>{try{a(i,r)}catch(s){throw s instanceof Error?new Error(`cannot encode field ${e}.${t} to binary: ${s.message}`):s}}}function jI(n){switch(n){case P.STRING:return(e,t)=>e.string(t);case P.BOOL:return(e,t)=>e.bool(t);case P.DOUBLE:return(e,t)=>e.double(t);case P.FLOAT:return(e,t)=>e.float(t);case P.INT32:return(e,t)=>e.int32(t);case P.INT64:return(e,t)=>e.int64(t);case P.UINT64:return(e,t)=>e.uint64(t);case P.FIXED64:return(e,t)=>e.fixed64(t);case P.BYTES:return(e,t)=>e.bytes(t);case P.FIXED32:return(e,t)=>e.fixed32(t);case P.SFIXED32:return(e,t)=>e.sfixed32(t);case P.SFIXED64:return(e,t)=>e.sfixed64(t);case P.SINT64:return(e,t)=>e.sint64(t);case P.UINT32:return(e,t)=>e.uint32(t);case P.SINT32:return(e,t)=>e.sint32(t)}}function D_(n,e,t,a){P_(a)(n,e,t[Jt])}function N_(n){let e=n.number,t=Lp(n.message);return n.delimitedEncoding?(a,i,r)=>{a.tag(e,xt.StartGroup),t(a,i,r),a.tag(e,xt.EndGroup)}:(a,i,r)=>{a.tag(e,xt.LengthDelimited).fork(),t(a,i,r),a.join()}}function Cc(n){switch(n){case P.BYTES:case P.STRING:return xt.LengthDelimited;case P.DOUBLE:case P.FIXED64:case P.SFIXED64:return xt.Bit64;case P.FIXED32:case P.SFIXED32:case P.FLOAT:return xt.Bit32;default:return xt.Varint}}function Tc(n,e){let t=n.fieldKind=="list"?ol(e,n):n.fieldKind=="map"?ll(e,n):Ip(n,e);if(t===!0)return;let a;switch(n.fieldKind){case"list":a=`expected ${B_(n)}, got ${kt(e)}`;break;case"map":a=`expected ${U_(n)}, got ${kt(e)}`;break;default:a=ca(n,e,t)}return new it(n,a)}function wp(n,e,t){let a=Ip(n,t);if(a!==!0)return new it(n,`list item #${e+1}: ${ca(n,t,a)}`)}function F_(n,e,t){let a=Mi(n.mapKey)(e);if(a!==!0)return new it(n,`invalid map key: ${ca({scalar:n.mapKey},e,a)}`);let i=Ip(n,t);if(i!==!0)return new it(n,`map entry ${kt(e)}: ${ca(n,t,i)}`)}function Ip(n,e){return n.scalar!==void 0?Mi(n.scalar)(e):n.enum!==void 0?n.enum.open?Mi(P.INT32)(e):n.enum.values.some(t=>t.number===e):ul(e,n.message)}function Mi(n){switch(n){case P.DOUBLE:return e=>typeof e=="number";case P.FLOAT:return e=>typeof e!="number"?!1:!Number.isFinite(Math.fround(e))&&Number.isFinite(e)?`${e.toFixed()} out of range`:!0;case P.INT32:case P.SFIXED32:case P.SINT32:return e=>typeof e!="number"||!Number.isInteger(e)?!1:e>gp||e<xp?`${e.toFixed()} out of range`:!0;case P.FIXED32:case P.UINT32:return e=>typeof e!="number"||!Number.isInteger(e)?!1:e>mp||e<0?`${e.toFixed()} out of range`:!0;case P.BOOL:return e=>typeof e=="boolean";case P.STRING:return e=>typeof e!="string"?!1:nl().checkUtf8(e)||"invalid UTF8";case P.BYTES:return e=>e instanceof Uint8Array;case P.INT64:case P.SFIXED64:case P.SINT64:return e=>{if(typeof e=="bigint"||typeof e=="number"||typeof e=="string"&&e.length>0)try{return at.parse(e),!0}catch{return`${e} out of range`}return!1};case P.FIXED64:case P.UINT64:return e=>{if(typeof e=="bigint"||typeof e=="number"||typeof e=="string"&&e.length>0)try{return at.uParse(e),!0}catch{return`${e} out of range`}return!1}}}function ca(n,e,t){return t=typeof t=="string"?`: ${t}`:`, got ${kt(e)}`,n.scalar!==void 0?`expected ${QI(n.scalar)}`+t:n.enum!==void 0?`expected ${n.enum.toString()}`+t:`expected ${O_(n.message)}`+t}function kt(n){switch(typeof n){case"object":return n===null?"null":n instanceof Uint8Array?`Uint8Array(${n.length})`:Array.isArray(n)?`Array(${n.length})`:ol(n)?B_(n.field()):ll(n)?U_(n.field()):ul(n)?O_(n.desc):sl(n)?`message ${n.$typeName}`:"object";case"string":return n.length>30?"string":`"${n.split('"').join('\\"')}"`;case"boolean":return String(n);case"number":return String(n);case"bigint":return String(n)+"n";default:return typeof n}}function O_(n){return`ReflectMessage (${n.typeName})`}function B_(n){switch(n.listKind){case"message":return`ReflectList (${n.message.toString()})`;case"enum":return`ReflectList (${n.enum.toString()})`;case"scalar":return`ReflectList (${P[n.scalar]})`}}function U_(n){switch(n.mapKind){case"message":return`ReflectMap (${P[n.mapKey]}, ${n.message.toString()})`;case"enum":return`ReflectMap (${P[n.mapKey]}, ${n.enum.toString()})`;case"scalar":return`ReflectMap (${P[n.mapKey]}, ${P[n.scalar]})`}}function QI(n){switch(n){case P.STRING:return"string";case P.BOOL:return"boolean";case P.INT64:case P.SINT64:case P.SFIXED64:return"bigint (int64)";case P.UINT64:case P.FIXED64:return"bigint (uint64)";case P.BYTES:return"Uint8Array";case P.DOUBLE:return"number (float64)";case P.FLOAT:return"number (float32)";case P.FIXED32:case P.UINT32:return"number (uint32)";case P.INT32:case P.SFIXED32:case P.SINT32:return"number (int32)"}}function fl(n,e,t=!0){return new Pc(n,e,t)}var k_=new WeakMap,Pc=class{get sortedFields(){let e=k_.get(this.desc);if(e)return e;let t=this.desc.fields.concat().sort((a,i)=>a.number-i.number);return k_.set(this.desc,t),t}constructor(e,t,a=!0){this.lists=new Map,this.maps=new Map,this.check=a,this.desc=e,this.message=this[Jt]=t??ot(e),this.fields=e.fields,this.oneofs=e.oneofs,this.members=e.members}findNumber(e){return this._fieldsByNumber||(this._fieldsByNumber=new Map(this.desc.fields.map(t=>[t.number,t]))),this._fieldsByNumber.get(e)}oneofCase(e){return dl(this.message,e),Yy(this.message,e)}isSet(e){return dl(this.message,e),Zy(this.message,e)}clear(e){dl(this.message,e),jy(this.message,e)}get(e){dl(this.message,e);let t=Ky(this.message,e);switch(e.fieldKind){case"list":let a=this.lists.get(e);return(!a||a[Jt]!==t)&&this.lists.set(e,a=new Cp(e,t,this.check)),a;case"map":let i=this.maps.get(e);return(!i||i[Jt]!==t)&&this.maps.set(e,i=new Tp(e,t,this.check)),i;case"message":return Pp(e,t,this.check);case"scalar":return t===void 0?wn(e.scalar,!1):Dp(e,t);case"enum":return t??e.enum.values[0].number}}set(e,t){if(dl(this.message,e),this.check){let i=Tc(e,t);if(i)throw i}let a;e.fieldKind=="message"?a=Rp(e,t):ll(t)||ol(t)?a=t[Jt]:a=Np(e,t),Jy(this.message,e,a)}getUnknown(){return this.message.$unknown}setUnknown(e){this.message.$unknown=e}};function dl(n,e){if(e.parent.typeName!==n.$typeName)throw new it(e,`cannot use ${e.toString()} with message ${n.$typeName}`,"ForeignFieldError")}var Cp=class{field(){return this._field}get size(){return this._arr.length}constructor(e,t,a){this._field=e,this._arr=this[Jt]=t,this.check=a}get(e){let t=this._arr[e];return t===void 0?void 0:Ap(this._field,t,this.check)}set(e,t){if(e<0||e>=this._arr.length)throw new it(this._field,`list item #${e+1}: out of range`);if(this.check){let a=wp(this._field,e,t);if(a)throw a}this._arr[e]=G_(this._field,t)}add(e){if(this.check){let t=wp(this._field,this._arr.length,e);if(t)throw t}this._arr.push(G_(this._field,e))}clear(){this._arr.splice(0,this._arr.length)}[Symbol.iterator](){return this.values()}keys(){return this._arr.keys()}*values(){for(let e of this._arr)yield Ap(this._field,e,this.check)}*entries(){for(let e=0;e<this._arr.length;e++)yield[e,Ap(this._field,this._arr[e],this.check)]}};var Tp=class{constructor(e,t,a=!0){this.obj=this[Jt]=t??{},this.check=a,this._field=e}field(){return this._field}set(e,t){if(this.check){let a=F_(this._field,e,t);if(a)throw a}return fn(this.obj,Rc(e),eA(this._field,t)),this}delete(e){let t=Rc(e),a=Object.prototype.hasOwnProperty.call(this.obj,t);return a&&delete this.obj[t],a}clear(){for(let e of Object.keys(this.obj))delete this.obj[e]}get(e){let t=$y(this.obj,Rc(e));return t!==void 0&&(t=Ep(this._field,t,this.check)),t}has(e){return Object.prototype.hasOwnProperty.call(this.obj,Rc(e))}*keys(){for(let e of Object.keys(this.obj))yield z_(e,this._field.mapKey)}*entries(){for(let e of Object.entries(this.obj))yield[z_(e[0],this._field.mapKey),Ep(this._field,e[1],this.check)]}[Symbol.iterator](){return this.entries()}get size(){return Object.keys(this.obj).length}*values(){for(let e of Object.values(this.obj))yield Ep(this._field,e,this.check)}forEach(e,t){for(let a of this.entries())e.call(t,a[1],a[0],this)}};function Rp(n,e){return ul(e)?S_(e.message)&&!n.oneof&&n.fieldKind=="message"?e.message.value:e.desc.typeName=="google.protobuf.Struct"&&n.parent.typeName!="google.protobuf.Value"?Ac(e.message):e.message:e}function Pp(n,e,t){return e!==void 0&&(jn(n.message)&&!n.oneof&&n.fieldKind=="message"?e={$typeName:n.message.typeName,value:Dp(n.message.fields[0],e)}:n.message.typeName=="google.protobuf.Struct"&&n.parent.typeName!="google.protobuf.Value"&&Pa(e)&&(e=Ic(e))),new Pc(n.message,e,t)}function G_(n,e){return n.listKind=="message"?Rp(n,e):Np(n,e)}function Ap(n,e,t){return n.listKind=="message"?Pp(n,e,t):Dp(n,e)}function eA(n,e){return n.mapKind=="message"?Rp(n,e):Np(n,e)}function Ep(n,e,t){return n.mapKind=="message"?Pp(n,e,t):e}function Rc(n){return typeof n=="string"||typeof n=="number"?n:String(n)}function z_(n,e){switch(e){case P.STRING:return n;case P.INT32:case P.FIXED32:case P.UINT32:case P.SFIXED32:case P.SINT32:{let t=Number.parseInt(n);if(Number.isFinite(t))return t;break}case P.BOOL:switch(n){case"true":return!0;case"false":return!1}break;case P.UINT64:case P.FIXED64:try{return at.uParse(n)}catch{}break;default:try{return at.parse(n)}catch{}break}return n}function Dp(n,e){switch(n.scalar){case P.INT64:case P.SFIXED64:case P.SINT64:"longAsString"in n&&n.longAsString&&typeof e=="string"&&(e=at.parse(e));break;case P.FIXED64:case P.UINT64:"longAsString"in n&&n.longAsString&&typeof e=="string"&&(e=at.uParse(e));break}return e}function Np(n,e){switch(n.scalar){case P.INT64:case P.SFIXED64:case P.SINT64:"longAsString"in n&&n.longAsString?e=String(e):(typeof e=="string"||typeof e=="number")&&(e=at.parse(e));break;case P.FIXED64:case P.UINT64:"longAsString"in n&&n.longAsString?e=String(e):(typeof e=="string"||typeof e=="number")&&(e=at.uParse(e));break}return e}function Wt(n,e,...t){return t.reduce((a,i)=>a.nestedMessages[i],n.messages[e])}var tA=f_({name:"google/protobuf/descriptor.proto",package:"google.protobuf",messageType:[{name:"FileDescriptorSet",field:[{name:"file",number:1,type:11,label:3,typeName:".google.protobuf.FileDescriptorProto"}],extensionRange:[{start:536e6,end:536000001}]},{name:"FileDescriptorProto",field:[{name:"name",number:1,type:9,label:1},{name:"package",number:2,type:9,label:1},{name:"dependency",number:3,type:9,label:3},{name:"public_dependency",number:10,type:5,label:3},{name:"weak_dependency",number:11,type:5,label:3},{name:"option_dependency",number:15,type:9,label:3},{name:"message_type",number:4,type:11,label:3,typeName:".google.protobuf.DescriptorProto"},{name:"enum_type",number:5,type:11,label:3,typeName:".google.protobuf.EnumDescriptorProto"},{name:"service",number:6,type:11,label:3,typeName:".google.protobuf.ServiceDescriptorProto"},{name:"extension",number:7,type:11,label:3,typeName:".google.protobuf.FieldDescriptorProto"},{name:"options",number:8,type:11,label:1,typeName:".google.protobuf.FileOptions"},{name:"source_code_info",number:9,type:11,label:1,typeName:".google.protobuf.SourceCodeInfo"},{name:"syntax",number:12,type:9,label:1},{name:"edition",number:14,type:14,label:1,typeName:".google.protobuf.Edition"}]},{name:"DescriptorProto",field:[{name:"name",number:1,type:9,label:1},{name:"field",number:2,type:11,label:3,typeName:".google.protobuf.FieldDescriptorProto"},{name:"extension",number:6,type:11,label:3,typeName:".google.protobuf.FieldDescriptorProto"},{name:"nested_type",number:3,type:11,label:3,typeName:".google.protobuf.DescriptorProto"},{name:"enum_type",number:4,type:11,label:3,typeName:".google.protobuf.EnumDescriptorProto"},{name:"extension_range",number:5,type:11,label:3,typeName:".google.protobuf.DescriptorProto.ExtensionRange"},{name:"oneof_decl",number:8,type:11,label:3,typeName:".google.protobuf.OneofDescriptorProto"},{name:"options",number:7,type:11,label:1,typeName:".google.protobuf.MessageOptions"},{name:"reserved_range",number:9,type:11,label:3,typeName:".google.protobuf.DescriptorProto.ReservedRange"},{name:"reserved_name",number:10,type:9,label:3},{name:"visibility",number:11,type:14,label:1,typeName:".google.protobuf.SymbolVisibility"}],nestedType:[{name:"ExtensionRange",field:[{name:"start",number:1,type:5,label:1},{name:"end",number:2,type:5,label:1},{name:"options",number:3,type:11,label:1,typeName:".google.protobuf.ExtensionRangeOptions"}]},{name:"ReservedRange",field:[{name:"start",number:1,type:5,label:1},{name:"end",number:2,type:5,label:1}]}]},{name:"ExtensionRangeOptions",field:[{name:"uninterpreted_option",number:999,type:11,label:3,typeName:".google.protobuf.UninterpretedOption"},{name:"declaration",number:2,type:11,label:3,typeName:".google.protobuf.ExtensionRangeOptions.Declaration",options:{retention:2}},{name:"features",number:50,type:11,label:1,typeName:".google.protobuf.FeatureSet"},{name:"verification",number:3,type:14,label:1,typeName:".google.protobuf.ExtensionRangeOptions.VerificationState",defaultValue:"UNVERIFIED",options:{retention:2}}],nestedType:[{name:"Declaration",field:[{name:"number",number:1,type:5,label:1},{name:"full_name",number:2,type:9,label:1},{name:"type",number:3,type:9,label:1},{name:"reserved",number:5,type:8,label:1},{name:"repeated",number:6,type:8,label:1}]}],enumType:[{name:"VerificationState",value:[{name:"DECLARATION",number:0},{name:"UNVERIFIED",number:1}]}],extensionRange:[{start:990,end:999},{start:1e3,end:536870912}]},{name:"FieldDescriptorProto",field:[{name:"name",number:1,type:9,label:1},{name:"number",number:3,type:5,label:1},{name:"label",number:4,type:14,label:1,typeName:".google.protobuf.FieldDescriptorProto.Label"},{name:"type",number:5,type:14,label:1,typeName:".google.protobuf.FieldDescriptorProto.Type"},{name:"type_name",number:6,type:9,label:1},{name:"extendee",number:2,type:9,label:1},{name:"default_value",number:7,type:9,label:1},{name:"oneof_index",number:9,type:5,label:1},{name:"json_name",number:10,type:9,label:1},{name:"options",number:8,type:11,label:1,typeName:".google.protobuf.FieldOptions"},{name:"proto3_optional",number:17,type:8,label:1}],enumType:[{name:"Type",value:[{name:"TYPE_DOUBLE",number:1},{name:"TYPE_FLOAT",number:2},{name:"TYPE_INT64",number:3},{name:"TYPE_UINT64",number:4},{name:"TYPE_INT32",number:5},{name:"TYPE_FIXED64",number:6},{name:"TYPE_FIXED32",number:7},{name:"TYPE_BOOL",number:8},{name:"TYPE_STRING",number:9},{name:"TYPE_GROUP",number:10},{name:"TYPE_MESSAGE",number:11},{name:"TYPE_BYTES",number:12},{name:"TYPE_UINT32",number:13},{name:"TYPE_ENUM",number:14},{name:"TYPE_SFIXED32",number:15},{name:"TYPE_SFIXED64",number:16},{name:"TYPE_SINT32",number:17},{name:"TYPE_SINT64",number:18}]},{name:"Label",value:[{name:"LABEL_OPTIONAL",number:1},{name:"LABEL_REPEATED",number:3},{name:"LABEL_REQUIRED",number:2}]}]},{name:"OneofDescriptorProto",field:[{name:"name",number:1,type:9,label:1},{name:"options",number:2,type:11,label:1,typeName:".google.protobuf.OneofOptions"}]},{name:"EnumDescriptorProto",field:[{name:"name",number:1,type:9,label:1},{name:"value",number:2,type:11,label:3,typeName:".google.protobuf.EnumValueDescriptorProto"},{name:"options",number:3,type:11,label:1,typeName:".google.protobuf.EnumOptions"},{name:"reserved_range",number:4,type:11,label:3,typeName:".google.protobuf.EnumDescriptorProto.EnumReservedRange"},{name:"reserved_name",number:5,type:9,label:3},{name:"visibility",number:6,type:14,label:1,typeName:".google.protobuf.SymbolVisibility"}],nestedType:[{name:"EnumReservedRange",field:[{name:"start",number:1,type:5,label:1},{name:"end",number:2,type:5,label:1}]}]},{name:"EnumValueDescriptorProto",field:[{name:"name",number:1,type:9,label:1},{name:"number",number:2,type:5,label:1},{name:"options",number:3,type:11,label:1,typeName:".google.protobuf.EnumValueOptions"}]},{name:"ServiceDescriptorProto",field:[{name:"name",number:1,type:9,label:1},{name:"method",number:2,type:11,label:3,typeName:".google.protobuf.MethodDescriptorProto"},{name:"options",number:3,type:11,label:1,typeName:".google.protobuf.ServiceOptions"}]},{name:"MethodDescriptorProto",field:[{name:"name",number:1,type:9,label:1},{name:"input_type",number:2,type:9,label:1},{name:"output_type",number:3,type:9,label:1},{name:"options",number:4,type:11,label:1,typeName:".google.protobuf.MethodOptions"},{name:"client_streaming",number:5,type:8,label:1,defaultValue:"false"},{name:"server_streaming",number:6,type:8,label:1,defaultValue:"false"}]},{name:"FileOptions",field:[{name:"java_package",number:1,type:9,label:1},{name:"java_outer_classname",number:8,type:9,label:1},{name:"java_multiple_files",number:10,type:8,label:1,defaultValue:"false",options:{}},{name:"java_generate_equals_and_hash",number:20,type:8,label:1,options:{deprecated:!0}},{name:"java_string_check_utf8",number:27,type:8,label:1,defaultValue:"false"},{name:"optimize_for",number:9,type:14,label:1,typeName:".google.protobuf.FileOptions.OptimizeMode",defaultValue:"SPEED"},{name:"go_package",number:11,type:9,label:1},{name:"cc_generic_services",number:16,type:8,label:1,defaultValue:"false"},{name:"java_generic_services",number:17,type:8,label:1,defaultValue:"false"},{name:"py_generic_services",number:18,type:8,label:1,defaultValue:"false"},{name:"deprecated",number:23,type:8,label:1,defaultValue:"false"},{name:"cc_enable_arenas",number:31,type:8,label:1,defaultValue:"true",options:{}},{name:"objc_class_prefix",number:36,type:9,label:1},{name:"csharp_namespace",number:37,type:9,label:1},{name:"swift_prefix",number:39,type:9,label:1},{name:"php_class_prefix",number:40,type:9,label:1},{name:"php_namespace",number:41,type:9,label:1},{name:"php_metadata_namespace",number:44,type:9,label:1},{name:"ruby_package",number:45,type:9,label:1},{name:"features",number:50,type:11,label:1,typeName:".google.protobuf.FeatureSet"},{name:"uninterpreted_option",number:999,type:11,label:3,typeName:".google.protobuf.UninterpretedOption"}],enumType:[{name:"OptimizeMode",value:[{name:"SPEED",number:1},{name:"CODE_SIZE",number:2},{name:"LITE_RUNTIME",number:3}]}],extensionRange:[{start:990,end:999},{start:1e3,end:536870912}]},{name:"MessageOptions",field:[{name:"message_set_wire_format",number:1,type:8,label:1,defaultValue:"false"},{name:"no_standard_descriptor_accessor",number:2,type:8,label:1,defaultValue:"false"},{name:"deprecated",number:3,type:8,label:1,defaultValue:"false"},{name:"map_entry",number:7,type:8,label:1},{name:"deprecated_legacy_json_field_conflicts",number:11,type:8,label:1,options:{deprecated:!0}},{name:"features",number:12,type:11,label:1,typeName:".google.protobuf.FeatureSet"},{name:"uninterpreted_option",number:999,type:11,label:3,typeName:".google.protobuf.UninterpretedOption"}],extensionRange:[{start:990,end:999},{start:1e3,end:536870912}]},{name:"FieldOptions",field:[{name:"ctype",number:1,type:14,label:1,typeName:".google.protobuf.FieldOptions.CType",defaultValue:"STRING"},{name:"packed",number:2,type:8,label:1},{name:"jstype",number:6,type:14,label:1,typeName:".google.protobuf.FieldOptions.JSType",defaultValue:"JS_NORMAL"},{name:"lazy",number:5,type:8,label:1,defaultValue:"false"},{name:"unverified_lazy",number:15,type:8,label:1,defaultValue:"false"},{name:"deprecated",number:3,type:8,label:1,defaultValue:"false"},{name:"weak",number:10,type:8,label:1,defaultValue:"false",options:{deprecated:!0}},{name:"debug_redact",number:16,type:8,label:1,defaultValue:"false"},{name:"retention",number:17,type:14,label:1,typeName:".google.protobuf.FieldOptions.OptionRetention"},{name:"targets",number:19,type:14,label:3,typeName:".google.protobuf.FieldOptions.OptionTargetType"},{name:"edition_defaults",number:20,type:11,label:3,typeName:".google.protobuf.FieldOptions.EditionDefault"},{name:"features",number:21,type:11,label:1,typeName:".google.protobuf.FeatureSet"},{name:"feature_support",number:22,type:11,label:1,typeName:".google.protobuf.FieldOptions.FeatureSupport"},{name:"uninterpreted_option",number:999,type:11,label:3,typeName:".google.protobuf.UninterpretedOption"}],nestedType:[{name:"EditionDefault",field:[{name:"edition",number:3,type:14,label:1,typeName:".google.protobuf.Edition"},{name:"value",number:2,type:9,label:1}]},{name:"FeatureSupport",field:[{name:"edition_introduced",number:1,type:14,label:1,typeName:".google.protobuf.Edition"},{name:"edition_deprecated",number:2,type:14,label:1,typeName:".google.protobuf.Edition"},{name:"deprecation_warning",number:3,type:9,label:1},{name:"edition_removed",number:4,type:14,label:1,typeName:".google.protobuf.Edition"},{name:"removal_error",number:5,type:9,label:1}]}],enumType:[{name:"CType",value:[{name:"STRING",number:0},{name:"CORD",number:1},{name:"STRING_PIECE",number:2}]},{name:"JSType",value:[{name:"JS_NORMAL",number:0},{name:"JS_STRING",number:1},{name:"JS_NUMBER",number:2}]},{name:"OptionRetention",value:[{name:"RETENTION_UNKNOWN",number:0},{name:"RETENTION_RUNTIME",number:1},{name:"RETENTION_SOURCE",number:2}]},{name:"OptionTargetType",value:[{name:"TARGET_TYPE_UNKNOWN",number:0},{name:"TARGET_TYPE_FILE",number:1},{name:"TARGET_TYPE_EXTENSION_RANGE",number:2},{name:"TARGET_TYPE_MESSAGE",number:3},{name:"TARGET_TYPE_FIELD",number:4},{name:"TARGET_TYPE_ONEOF",number:5},{name:"TARGET_TYPE_ENUM",number:6},{name:"TARGET_TYPE_ENUM_ENTRY",number:7},{name:"TARGET_TYPE_SERVICE",number:8},{name:"TARGET_TYPE_METHOD",number:9}]}],extensionRange:[{start:990,end:999},{start:1e3,end:536870912}]},{name:"OneofOptions",field:[{name:"features",number:1,type:11,label:1,typeName:".google.protobuf.FeatureSet"},{name:"uninterpreted_option",number:999,type:11,label:3,typeName:".google.protobuf.UninterpretedOption"}],extensionRange:[{start:990,end:999},{start:1e3,end:536870912}]},{name:"EnumOptions",field:[{name:"allow_alias",number:2,type:8,label:1},{name:"deprecated",number:3,type:8,label:1,defaultValue:"false"},{name:"deprecated_legacy_json_field_conflicts",number:6,type:8,label:1,options:{deprecated:!0}},{name:"features",number:7,type:11,label:1,typeName:".google.protobuf.FeatureSet"},{name:"uninterpreted_option",number:999,type:11,label:3,typeName:".google.protobuf.UninterpretedOption"}],extensionRange:[{start:990,end:999},{start:1e3,end:536870912}]},{name:"EnumValueOptions",field:[{name:"deprecated",number:1,type:8,label:1,defaultValue:"false"},{name:"features",number:2,type:11,label:1,typeName:".google.protobuf.FeatureSet"},{name:"debug_redact",number:3,type:8,label:1,defaultValue:"false"},{name:"feature_support",number:4,type:11,label:1,typeName:".google.protobuf.FieldOptions.FeatureSupport"},{name:"uninterpreted_option",number:999,type:11,label:3,typeName:".google.protobuf.UninterpretedOption"}],extensionRange:[{start:990,end:999},{start:1e3,end:536870912}]},{name:"ServiceOptions",field:[{name:"features",number:34,type:11,label:1,typeName:".google.protobuf.FeatureSet"},{name:"deprecated",number:33,type:8,label:1,defaultValue:"false"},{name:"uninterpreted_option",number:999,type:11,label:3,typeName:".google.protobuf.UninterpretedOption"}],extensionRange:[{start:990,end:999},{start:1e3,end:536870912}]},{name:"MethodOptions",field:[{name:"deprecated",number:33,type:8,label:1,defaultValue:"false"},{name:"idempotency_level",number:34,type:14,label:1,typeName:".google.protobuf.MethodOptions.IdempotencyLevel",defaultValue:"IDEMPOTENCY_UNKNOWN"},{name:"features",number:35,type:11,label:1,typeName:".google.protobuf.FeatureSet"},{name:"uninterpreted_option",number:999,type:11,label:3,typeName:".google.protobuf.UninterpretedOption"}],enumType:[{name:"IdempotencyLevel",value:[{name:"IDEMPOTENCY_UNKNOWN",number:0},{name:"NO_SIDE_EFFECTS",number:1},{name:"IDEMPOTENT",number:2}]}],extensionRange:[{start:990,end:999},{start:1e3,end:536870912}]},{name:"UninterpretedOption",field:[{name:"name",number:2,type:11,label:3,typeName:".google.protobuf.UninterpretedOption.NamePart"},{name:"identifier_value",number:3,type:9,label:1},{name:"positive_int_value",number:4,type:4,label:1},{name:"negative_int_value",number:5,type:3,label:1},{name:"double_value",number:6,type:1,label:1},{name:"string_value",number:7,type:12,label:1},{name:"aggregate_value",number:8,type:9,label:1}],nestedType:[{name:"NamePart",field:[{name:"name_part",number:1,type:9,label:2},{name:"is_extension",number:2,type:8,label:2}]}]},{name:"FeatureSet",field:[{name:"field_presence",number:1,type:14,label:1,typeName:".google.protobuf.FeatureSet.FieldPresence",options:{retention:1,targets:[4,1],editionDefaults:[{value:"EXPLICIT",edition:900},{value:"IMPLICIT",edition:999},{value:"EXPLICIT",edition:1e3}]}},{name:"enum_type",number:2,type:14,label:1,typeName:".google.protobuf.FeatureSet.EnumType",options:{retention:1,targets:[6,1],editionDefaults:[{value:"CLOSED",edition:900},{value:"OPEN",edition:999}]}},{name:"repeated_field_encoding",number:3,type:14,label:1,typeName:".google.protobuf.FeatureSet.RepeatedFieldEncoding",options:{retention:1,targets:[4,1],editionDefaults:[{value:"EXPANDED",edition:900},{value:"PACKED",edition:999}]}},{name:"utf8_validation",number:4,type:14,label:1,typeName:".google.protobuf.FeatureSet.Utf8Validation",options:{retention:1,targets:[4,1],editionDefaults:[{value:"NONE",edition:900},{value:"VERIFY",edition:999}]}},{name:"message_encoding",number:5,type:14,label:1,typeName:".google.protobuf.FeatureSet.MessageEncoding",options:{retention:1,targets:[4,1],editionDefaults:[{value:"LENGTH_PREFIXED",edition:900}]}},{name:"json_format",number:6,type:14,label:1,typeName:".google.protobuf.FeatureSet.JsonFormat",options:{retention:1,targets:[3,6,1],editionDefaults:[{value:"LEGACY_BEST_EFFORT",edition:900},{value:"ALLOW",edition:999}]}},{name:"enforce_naming_style",number:7,type:14,label:1,typeName:".google.protobuf.FeatureSet.EnforceNamingStyle",options:{retention:2,targets:[1,2,3,4,5,6,7,8,9],editionDefaults:[{value:"STYLE_LEGACY",edition:900},{value:"STYLE2024",edition:1001},{value:"STYLE2026",edition:1002}]}},{name:"default_symbol_visibility",number:8,type:14,label:1,typeName:".google.protobuf.FeatureSet.VisibilityFeature.DefaultSymbolVisibility",options:{retention:2,targets:[1],editionDefaults:[{value:"EXPORT_ALL",edition:900},{value:"EXPORT_TOP_LEVEL",edition:1001},{value:"STRICT",edition:1002}]}},{name:"enforce_proto_limits",number:9,type:14,label:1,typeName:".google.protobuf.FeatureSet.ProtoLimitsFeature.EnforceProtoLimits",options:{retention:2,targets:[6,3,4,5],editionDefaults:[{value:"LEGACY_NO_EXPLICIT_LIMITS",edition:900},{value:"PROTO_LIMITS2026",edition:1002}]}}],nestedType:[{name:"VisibilityFeature",enumType:[{name:"DefaultSymbolVisibility",value:[{name:"DEFAULT_SYMBOL_VISIBILITY_UNKNOWN",number:0},{name:"EXPORT_ALL",number:1},{name:"EXPORT_TOP_LEVEL",number:2},{name:"LOCAL_ALL",number:3},{name:"STRICT",number:4}]}]},{name:"ProtoLimitsFeature",enumType:[{name:"EnforceProtoLimits",value:[{name:"PROTO_LIMITS_UNKNOWN",number:0},{name:"LEGACY_NO_EXPLICIT_LIMITS",number:1},{name:"PROTO_LIMITS2026",number:2}]}]}],enumType:[{name:"FieldPresence",value:[{name:"FIELD_PRESENCE_UNKNOWN",number:0},{name:"EXPLICIT",number:1},{name:"IMPLICIT",number:2},{name:"LEGACY_REQUIRED",number:3}]},{name:"EnumType",value:[{name:"ENUM_TYPE_UNKNOWN",number:0},{name:"OPEN",number:1},{name:"CLOSED",number:2}]},{name:"RepeatedFieldEncoding",value:[{name:"REPEATED_FIELD_ENCODING_UNKNOWN",number:0},{name:"PACKED",number:1},{name:"EXPANDED",number:2}]},{name:"Utf8Validation",value:[{name:"UTF8_VALIDATION_UNKNOWN",number:0},{name:"VERIFY",number:2},{name:"NONE",number:3}]},{name:"MessageEncoding",value:[{name:"MESSAGE_ENCODING_UNKNOWN",number:0},{name:"LENGTH_PREFIXED",number:1},{name:"DELIMITED",number:2}]},{name:"JsonFormat",value:[{name:"JSON_FORMAT_UNKNOWN",number:0},{name:"ALLOW",number:1},{name:"LEGACY_BEST_EFFORT",number:2}]},{name:"EnforceNamingStyle",value:[{name:"ENFORCE_NAMING_STYLE_UNKNOWN",number:0},{name:"STYLE2024",number:1},{name:"STYLE_LEGACY",number:2},{name:"STYLE2026",number:3}]}],extensionRange:[{start:1e3,end:9995},{start:9995,end:1e4},{start:1e4,end:10001}]},{name:"FeatureSetDefaults",field:[{name:"defaults",number:1,type:11,label:3,typeName:".google.protobuf.FeatureSetDefaults.FeatureSetEditionDefault"},{name:"minimum_edition",number:4,type:14,label:1,typeName:".google.protobuf.Edition"},{name:"maximum_edition",number:5,type:14,label:1,typeName:".google.protobuf.Edition"}],nestedType:[{name:"FeatureSetEditionDefault",field:[{name:"edition",number:3,type:14,label:1,typeName:".google.protobuf.Edition"},{name:"overridable_features",number:4,type:11,label:1,typeName:".google.protobuf.FeatureSet"},{name:"fixed_features",number:5,type:11,label:1,typeName:".google.protobuf.FeatureSet"}]}]},{name:"SourceCodeInfo",field:[{name:"location",number:1,type:11,label:3,typeName:".google.protobuf.SourceCodeInfo.Location"}],nestedType:[{name:"Location",field:[{name:"path",number:1,type:5,label:3,options:{packed:!0}},{name:"span",number:2,type:5,label:3,options:{packed:!0}},{name:"leading_comments",number:3,type:9,label:1},{name:"trailing_comments",number:4,type:9,label:1},{name:"leading_detached_comments",number:6,type:9,label:3}]}],extensionRange:[{start:536e6,end:536000001}]},{name:"GeneratedCodeInfo",field:[{name:"annotation",number:1,type:11,label:3,typeName:".google.protobuf.GeneratedCodeInfo.Annotation"}],nestedType:[{name:"Annotation",field:[{name:"path",number:1,type:5,label:3,options:{packed:!0}},{name:"source_file",number:2,type:9,label:1},{name:"begin",number:3,type:5,label:1},{name:"end",number:4,type:5,label:1},{name:"semantic",number:5,type:14,label:1,typeName:".google.protobuf.GeneratedCodeInfo.Annotation.Semantic"}],enumType:[{name:"Semantic",value:[{name:"NONE",number:0},{name:"SET",number:1},{name:"ALIAS",number:2}]}]}]}],enumType:[{name:"Edition",value:[{name:"EDITION_UNKNOWN",number:0},{name:"EDITION_LEGACY",number:900},{name:"EDITION_PROTO2",number:998},{name:"EDITION_PROTO3",number:999},{name:"EDITION_2023",number:1e3},{name:"EDITION_2024",number:1001},{name:"EDITION_2026",number:1002},{name:"EDITION_UNSTABLE",number:9999},{name:"EDITION_1_TEST_ONLY",number:1},{name:"EDITION_2_TEST_ONLY",number:2},{name:"EDITION_99997_TEST_ONLY",number:99997},{name:"EDITION_99998_TEST_ONLY",number:99998},{name:"EDITION_99999_TEST_ONLY",number:99999},{name:"EDITION_MAX",number:2147483647}]},{name:"SymbolVisibility",value:[{name:"VISIBILITY_UNSET",number:0},{name:"VISIBILITY_LOCAL",number:1},{name:"VISIBILITY_EXPORT",number:2}]}]});var l0=Wt(tA,1);var V_;(function(n){n[n.DECLARATION=0]="DECLARATION",n[n.UNVERIFIED=1]="UNVERIFIED"})(V_||(V_={}));var H_;(function(n){n[n.DOUBLE=1]="DOUBLE",n[n.FLOAT=2]="FLOAT",n[n.INT64=3]="INT64",n[n.UINT64=4]="UINT64",n[n.INT32=5]="INT32",n[n.FIXED64=6]="FIXED64",n[n.FIXED32=7]="FIXED32",n[n.BOOL=8]="BOOL",n[n.STRING=9]="STRING",n[n.GROUP=10]="GROUP",n[n.MESSAGE=11]="MESSAGE",n[n.BYTES=12]="BYTES",n[n.UINT32=13]="UINT32",n[n.ENUM=14]="ENUM",n[n.SFIXED32=15]="SFIXED32",n[n.SFIXED64=16]="SFIXED64",n[n.SINT32=17]="SINT32",n[n.SINT64=18]="SINT64"})(H_||(H_={}));var W_;(function(n){n[n.OPTIONAL=1]="OPTIONAL",n[n.REPEATED=3]="REPEATED",n[n.REQUIRED=2]="REQUIRED"})(W_||(W_={}));var q_;(function(n){n[n.SPEED=1]="SPEED",n[n.CODE_SIZE=2]="CODE_SIZE",n[n.LITE_RUNTIME=3]="LITE_RUNTIME"})(q_||(q_={}));var X_;(function(n){n[n.STRING=0]="STRING",n[n.CORD=1]="CORD",n[n.STRING_PIECE=2]="STRING_PIECE"})(X_||(X_={}));var Y_;(function(n){n[n.JS_NORMAL=0]="JS_NORMAL",n[n.JS_STRING=1]="JS_STRING",n[n.JS_NUMBER=2]="JS_NUMBER"})(Y_||(Y_={}));var Z_;(function(n){n[n.RETENTION_UNKNOWN=0]="RETENTION_UNKNOWN",n[n.RETENTION_RUNTIME=1]="RETENTION_RUNTIME",n[n.RETENTION_SOURCE=2]="RETENTION_SOURCE"})(Z_||(Z_={}));var K_;(function(n){n[n.TARGET_TYPE_UNKNOWN=0]="TARGET_TYPE_UNKNOWN",n[n.TARGET_TYPE_FILE=1]="TARGET_TYPE_FILE",n[n.TARGET_TYPE_EXTENSION_RANGE=2]="TARGET_TYPE_EXTENSION_RANGE",n[n.TARGET_TYPE_MESSAGE=3]="TARGET_TYPE_MESSAGE",n[n.TARGET_TYPE_FIELD=4]="TARGET_TYPE_FIELD",n[n.TARGET_TYPE_ONEOF=5]="TARGET_TYPE_ONEOF",n[n.TARGET_TYPE_ENUM=6]="TARGET_TYPE_ENUM",n[n.TARGET_TYPE_ENUM_ENTRY=7]="TARGET_TYPE_ENUM_ENTRY",n[n.TARGET_TYPE_SERVICE=8]="TARGET_TYPE_SERVICE",n[n.TARGET_TYPE_METHOD=9]="TARGET_TYPE_METHOD"})(K_||(K_={}));var Dc;(function(n){n[n.IDEMPOTENCY_UNKNOWN=0]="IDEMPOTENCY_UNKNOWN",n[n.NO_SIDE_EFFECTS=1]="NO_SIDE_EFFECTS",n[n.IDEMPOTENT=2]="IDEMPOTENT"})(Dc||(Dc={}));var J_;(function(n){n[n.DEFAULT_SYMBOL_VISIBILITY_UNKNOWN=0]="DEFAULT_SYMBOL_VISIBILITY_UNKNOWN",n[n.EXPORT_ALL=1]="EXPORT_ALL",n[n.EXPORT_TOP_LEVEL=2]="EXPORT_TOP_LEVEL",n[n.LOCAL_ALL=3]="LOCAL_ALL",n[n.STRICT=4]="STRICT"})(J_||(J_={}));var $_;(function(n){n[n.PROTO_LIMITS_UNKNOWN=0]="PROTO_LIMITS_UNKNOWN",n[n.LEGACY_NO_EXPLICIT_LIMITS=1]="LEGACY_NO_EXPLICIT_LIMITS",n[n.PROTO_LIMITS2026=2]="PROTO_LIMITS2026"})($_||($_={}));var j_;(function(n){n[n.FIELD_PRESENCE_UNKNOWN=0]="FIELD_PRESENCE_UNKNOWN",n[n.EXPLICIT=1]="EXPLICIT",n[n.IMPLICIT=2]="IMPLICIT",n[n.LEGACY_REQUIRED=3]="LEGACY_REQUIRED"})(j_||(j_={}));var Q_;(function(n){n[n.ENUM_TYPE_UNKNOWN=0]="ENUM_TYPE_UNKNOWN",n[n.OPEN=1]="OPEN",n[n.CLOSED=2]="CLOSED"})(Q_||(Q_={}));var e0;(function(n){n[n.REPEATED_FIELD_ENCODING_UNKNOWN=0]="REPEATED_FIELD_ENCODING_UNKNOWN",n[n.PACKED=1]="PACKED",n[n.EXPANDED=2]="EXPANDED"})(e0||(e0={}));var t0;(function(n){n[n.UTF8_VALIDATION_UNKNOWN=0]="UTF8_VALIDATION_UNKNOWN",n[n.VERIFY=2]="VERIFY",n[n.NONE=3]="NONE"})(t0||(t0={}));var n0;(function(n){n[n.MESSAGE_ENCODING_UNKNOWN=0]="MESSAGE_ENCODING_UNKNOWN",n[n.LENGTH_PREFIXED=1]="LENGTH_PREFIXED",n[n.DELIMITED=2]="DELIMITED"})(n0||(n0={}));var a0;(function(n){n[n.JSON_FORMAT_UNKNOWN=0]="JSON_FORMAT_UNKNOWN",n[n.ALLOW=1]="ALLOW",n[n.LEGACY_BEST_EFFORT=2]="LEGACY_BEST_EFFORT"})(a0||(a0={}));var i0;(function(n){n[n.ENFORCE_NAMING_STYLE_UNKNOWN=0]="ENFORCE_NAMING_STYLE_UNKNOWN",n[n.STYLE2024=1]="STYLE2024",n[n.STYLE_LEGACY=2]="STYLE_LEGACY",n[n.STYLE2026=3]="STYLE2026"})(i0||(i0={}));var r0;(function(n){n[n.NONE=0]="NONE",n[n.SET=1]="SET",n[n.ALIAS=2]="ALIAS"})(r0||(r0={}));var s0;(function(n){n[n.EDITION_UNKNOWN=0]="EDITION_UNKNOWN",n[n.EDITION_LEGACY=900]="EDITION_LEGACY",n[n.EDITION_PROTO2=998]="EDITION_PROTO2",n[n.EDITION_PROTO3=999]="EDITION_PROTO3",n[n.EDITION_2023=1e3]="EDITION_2023",n[n.EDITION_2024=1001]="EDITION_2024",n[n.EDITION_2026=1002]="EDITION_2026",n[n.EDITION_UNSTABLE=9999]="EDITION_UNSTABLE",n[n.EDITION_1_TEST_ONLY=1]="EDITION_1_TEST_ONLY",n[n.EDITION_2_TEST_ONLY=2]="EDITION_2_TEST_ONLY",n[n.EDITION_99997_TEST_ONLY=99997]="EDITION_99997_TEST_ONLY",n[n.EDITION_99998_TEST_ONLY=99998]="EDITION_99998_TEST_ONLY",n[n.EDITION_99999_TEST_ONLY=99999]="EDITION_99999_TEST_ONLY",n[n.EDITION_MAX=2147483647]="EDITION_MAX"})(s0||(s0={}));var o0;(function(n){n[n.VISIBILITY_UNSET=0]="VISIBILITY_UNSET",n[n.VISIBILITY_LOCAL=1]="VISIBILITY_LOCAL",n[n.VISIBILITY_EXPORT=2]="VISIBILITY_EXPORT"})(o0||(o0={}));function Fp(n){return Object.assign(Object.assign({readUnknownFields:!0,recursionLimit:100},n),{depth:0})}function Da(n,e,t){let a=ot(n);return Op(n).read(a,new Xa(e),Fp(t),e.byteLength),a}var u0=new WeakMap;function Op(n){let e=u0.get(n);return e===void 0&&(e=nA(n)),e}function nA(n){let e=String(n),t=new Map,a={read:aA(e,t),readGroup:iA(e,t)};u0.set(n,a);for(let i of n.fields)t.set(i.number,d0(i));return a}function aA(n,e){return(t,a,i,r)=>{var s;if(++i.depth>i.recursionLimit)throw new Error(`cannot decode ${n} from binary: maximum recursion depth of ${i.recursionLimit} reached`);let o=a.pos+r,l=(s=t.$unknown)!==null&&s!==void 0?s:[];for(;a.pos<o;){let[u,c]=a.tag(),d=e.get(u);if(d===void 0){let h=a.skip(c,u,i.recursionLimit-i.depth);i.readUnknownFields&&l.push({no:u,wireType:c,data:h});continue}d(t,a,i,c)}l.length>0&&(t.$unknown=l),i.depth--}}function iA(n,e){return(t,a,i,r)=>{var s;if(++i.depth>i.recursionLimit)throw new Error(`cannot decode ${n} from binary: maximum recursion depth of ${i.recursionLimit} reached`);let o,l,u=(s=t.$unknown)!==null&&s!==void 0?s:[];for(;a.pos<a.len&&([o,l]=a.tag(),l!=xt.EndGroup);){let c=e.get(o);if(c===void 0){let d=a.skip(l,o,i.recursionLimit-i.depth);i.readUnknownFields&&u.push({no:o,wireType:l,data:d});continue}c(t,a,i,l)}if(l!=xt.EndGroup||o!==r)throw new Error("invalid end group tag");u.length>0&&(t.$unknown=u),i.depth--}}function c0(n,e,t,a,i){d0(t)(n[Jt],e,i,a)}function d0(n){switch(n.fieldKind){case"scalar":return rA(n);case"enum":return sA(n);case"message":return oA(n);case"list":return lA(n);case"map":return uA(n)}}function rA(n){let e=Nc(n.scalar,n.utf8Validation,n.longAsString),t=n.localName;if(n.oneof){let a=n.oneof.localName;return(i,r)=>{i[a]={case:t,value:e(r)}}}return(a,i)=>{a[t]=e(i)}}function sA(n){var e;let t=n.localName,a=(e=n.oneof)===null||e===void 0?void 0:e.localName;if(n.enum.open)return a!==void 0?(s,o)=>{s[a]={case:t,value:o.int32()}}:(s,o)=>{s[t]=o.int32()};let i=n.enum.values,r=n.number;return(s,o,l,u)=>{var c;let d=o.int32();if(i.some(h=>h.number===d))a!==void 0?s[a]={case:t,value:d}:s[t]=d;else if(l.readUnknownFields){let h=[];zy(d,h);let f=(c=s.$unknown)!==null&&c!==void 0?c:[];f.push({no:r,wireType:u,data:new Uint8Array(h)}),s.$unknown=f}}}function oA(n){let e=n.localName,{toMessage:t,toLocal:a}=Vn(n),i=f0(n);if(n.oneof){let r=n.oneof.localName;return(s,o,l)=>{let u=s[r],c=t(u.case===e?u.value:void 0);i(c,o,l),s[r]={case:e,value:a(c)}}}return(r,s,o)=>{let l=t(r[e]);i(l,s,o),r[e]=a(l)}}function f0(n){let e=Op(n.message);if(n.delimitedEncoding){let t=n.number;return(a,i,r)=>e.readGroup(a,i,r,t)}return(t,a,i)=>e.read(t,a,i,a.uint32())}function lA(n){let e=n.localName;if(n.listKind=="message"){let{toMessage:s,toLocal:o}=Vn(n),l=f0(n);return(u,c,d)=>{let h=s(void 0);l(h,c,d),u[e].push(o(h))}}let t=n.listKind=="enum"?P.INT32:n.scalar,a=n.listKind=="scalar"?n.longAsString:!1,i=Nc(t,n.utf8Validation,a),r=t!=P.STRING&&t!=P.BYTES;return(s,o,l,u)=>{let c=s[e];if(u==xt.LengthDelimited&&r){let d=o.uint32()+o.pos;for(;o.pos<d;)c.push(i(o))}else c.push(i(o))}}function uA(n){let e=n.localName,t=Nc(n.mapKey,n.utf8Validation,!1),a=wn(n.mapKey,!1),i,r;switch(n.mapKind){case"scalar":{let s=n.scalar,o=Nc(s,n.utf8Validation,!1);if(i=l=>o(l),s==P.BYTES)r=()=>new Uint8Array(0);else{let l=wn(s,!1);r=()=>l}break}case"enum":{let s=n.enum.values[0].number;i=o=>o.int32(),r=()=>s;break}case"message":{let{toMessage:s,toLocal:o}=Vn(n),l=Op(n.message).read;i=(u,c,d)=>{let h=s(d);return l(h,u,c,u.uint32()),o(h)},r=()=>o(s(void 0));break}}return(s,o,l)=>{let u=s[e],c,d,h=o.uint32(),f=o.pos+h;for(;o.pos<f;){let[p,y]=o.tag();switch(p){case 1:c=t(o);break;case 2:d=i(o,l,d);break;default:o.skip(y,p,l.recursionLimit-l.depth)}}c===void 0&&(c=a),d===void 0&&(d=r()),fn(u,c,d)}}function Nc(n,e,t){switch(n){case P.STRING:return a=>a.string(e);case P.BOOL:return a=>a.bool();case P.DOUBLE:return a=>a.double();case P.FLOAT:return a=>a.float();case P.INT32:return a=>a.int32();case P.INT64:return t?a=>String(a.int64()):a=>a.int64();case P.UINT64:return t?a=>String(a.uint64()):a=>a.uint64();case P.FIXED64:return t?a=>String(a.fixed64()):a=>a.fixed64();case P.BYTES:return a=>a.bytes();case P.FIXED32:return a=>a.fixed32();case P.SFIXED32:return a=>a.sfixed32();case P.SFIXED64:return t?a=>String(a.sfixed64()):a=>a.sfixed64();case P.SINT64:return t?a=>String(a.sint64()):a=>a.sint64();case P.UINT32:return a=>a.uint32();case P.SINT32:return a=>a.sint32()}}function Ot(n,e){var t;let a=Da(l0,Cs(n));return a.messageType.forEach(tl),a.dependency=(t=e?.map(r=>r.proto.name))!==null&&t!==void 0?t:[],vc(a,r=>e?.find(s=>s.proto.name===r)).getFile(a.name)}function da(n,e,...t){if(t.length>0)throw new Error;return n.services[e]}var cA=Ot("CiFib3hzcGxpdGdlbi92MS9pbmZvX3NlcnZpY2UucHJvdG8SDmJveHNwbGl0Z2VuLnYxIicKDkdldEluZm9SZXF1ZXN0EhUKDW1vZGVsX3ZlcnNpb24YASABKAkijgEKD0dldEluZm9SZXNwb25zZRIVCg1tb2RlbF92ZXJzaW9uGAEgASgJEhIKCmNhdGVnb3JpZXMYAiADKAkSJgoGbGltaXRzGAMgASgLMhYuYm94c3BsaXRnZW4udjEuTGltaXRzEg0KBXVuaXRzGAQgAygJEhkKEXVwbG9hZF9leHRlbnNpb25zGAUgAygJIvgBCgZMaW1pdHMSEQoJbWF4X2JveGVzGAEgASgNEhIKCm1heF9sZWF2ZXMYAiABKA0SEQoJbWF4X2NvdW50GAMgASgNEhEKCW1heF9zdGVwcxgEIAEoDRIRCgltaW5fZmFjZXMYBSABKA0SEQoJbWF4X2ZhY2VzGAYgASgNEhUKDWRlZmF1bHRfZmFjZXMYByABKA0SFQoNbWF4X2lkX2xlbmd0aBgIIAEoDRIYChBtYXhfdXBsb2FkX2J5dGVzGAkgASgNEhkKEW1heF9tZXNzYWdlX2J5dGVzGAogASgNEhgKEG1heF91cGxvYWRfZmFjZXMYCyABKA0yXgoLSW5mb1NlcnZpY2USTwoHR2V0SW5mbxIeLmJveHNwbGl0Z2VuLnYxLkdldEluZm9SZXF1ZXN0Gh8uYm94c3BsaXRnZW4udjEuR2V0SW5mb1Jlc3BvbnNlIgOQAgFiBnByb3RvMw");var h0=da(cA,0);var fa=Ot("Chtib3hzcGxpdGdlbi92MS9sYXlvdXQucHJvdG8SDmJveHNwbGl0Z2VuLnYxImYKA0JveBIKCgJpZBgBIAEoCRIOCgZjZW50ZXIYAiADKAESDAoEc2l6ZRgDIAMoARIQCghyb3RhdGlvbhgEIAMoARIOCgZsb2NrZWQYBSABKAgSEwoLc2luZ2xlX3BhcnQYBiABKAgiTAoGTGF5b3V0EhAKCGNhdGVnb3J5GAEgASgJEgwKBHVuaXQYAiABKAkSIgoFYm94ZXMYAyADKAsyEy5ib3hzcGxpdGdlbi52MS5Cb3giYgoFU3BsaXQSDQoFaW5kZXgYASABKA0SIwoGcGFyZW50GAIgASgLMhMuYm94c3BsaXRnZW4udjEuQm94EiUKCGNoaWxkcmVuGAMgAygLMhMuYm94c3BsaXRnZW4udjEuQm94YgZwcm90bzM"),Vr=Wt(fa,0),Na=Wt(fa,1);var Hr=Ot("Chtib3hzcGxpdGdlbi92MS9kZXNpZ24ucHJvdG8SDmJveHNwbGl0Z2VuLnYxIpMBCgZEZXNpZ24SFgoOZm9ybWF0X3ZlcnNpb24YASABKA0SJgoGbGF5b3V0GAIgASgLMhYuYm94c3BsaXRnZW4udjEuTGF5b3V0EiQKBmxlYXZlcxgDIAMoCzIULmJveHNwbGl0Z2VuLnYxLkxlYWYSDAoEc2VlZBgEIAEoDRIVCg1tb2RlbF92ZXJzaW9uGAUgASgJInwKBExlYWYSIAoDYm94GAEgASgLMhMuYm94c3BsaXRnZW4udjEuQm94Eg4KBnBhcmVudBgCIAEoCRIMCgR0d2luGAMgASgJEiQKBWZpZWxkGAQgASgLMhUuYm94c3BsaXRnZW4udjEuRmllbGQSDgoGbGF0ZW50GAUgASgMIjsKBUZpZWxkEhIKCnJlc29sdXRpb24YASABKA0SEAoIZW5jb2RpbmcYAiABKAkSDAoEZGF0YRgDIAEoDGIGcHJvdG8z",[fa]),Wr=Wt(Hr,0);var dA=Ot("CiNib3hzcGxpdGdlbi92MS9sYXlvdXRfc2VydmljZS5wcm90bxIOYm94c3BsaXRnZW4udjEiSAoTSW1wb3J0TGF5b3V0UmVxdWVzdBIMCgRkYXRhGAEgASgMEhEKCWV4dGVuc2lvbhgCIAEoCRIQCghjYXRlZ29yeRgDIAEoCSI+ChRJbXBvcnRMYXlvdXRSZXNwb25zZRImCgZsYXlvdXQYASABKAsyFi5ib3hzcGxpdGdlbi52MS5MYXlvdXQidAoTQWJzdHJhY3RNZXNoUmVxdWVzdBIMCgRkYXRhGAEgASgMEhEKCWV4dGVuc2lvbhgCIAEoCRIQCghjYXRlZ29yeRgDIAEoCRISCgVib3hlcxgEIAEoDUgAiAEBEgwKBHVuaXQYBSABKAlCCAoGX2JveGVzIogBChRBYnN0cmFjdE1lc2hSZXNwb25zZRImCgZsYXlvdXQYASABKAsyFi5ib3hzcGxpdGdlbi52MS5MYXlvdXQSIQoEcm9vdBgCIAEoCzITLmJveHNwbGl0Z2VuLnYxLkJveBIlCgZzcGxpdHMYAyADKAsyFS5ib3hzcGxpdGdlbi52MS5TcGxpdCJbChFNZXJnZUJveGVzUmVxdWVzdBImCgZsYXlvdXQYASABKAsyFi5ib3hzcGxpdGdlbi52MS5MYXlvdXQSCwoDaWRzGAIgAygJEhEKCW1lcmdlZF9pZBgDIAEoCSJPChJNZXJnZUJveGVzUmVzcG9uc2USJgoGbGF5b3V0GAEgASgLMhYuYm94c3BsaXRnZW4udjEuTGF5b3V0EhEKCW1lcmdlZF9pZBgCIAEoCSJLChNSZXNpemVEZXNpZ25SZXF1ZXN0EiYKBmRlc2lnbhgBIAEoCzIWLmJveHNwbGl0Z2VuLnYxLkRlc2lnbhIMCgRzaXplGAIgAygBIj4KFFJlc2l6ZURlc2lnblJlc3BvbnNlEiYKBmRlc2lnbhgBIAEoCzIWLmJveHNwbGl0Z2VuLnYxLkRlc2lnbiI8ChJBZG9wdExlYXZlc1JlcXVlc3QSJgoGZGVzaWduGAEgASgLMhYuYm94c3BsaXRnZW4udjEuRGVzaWduIj0KE0Fkb3B0TGVhdmVzUmVzcG9uc2USJgoGZGVzaWduGAEgASgLMhYuYm94c3BsaXRnZW4udjEuRGVzaWduMuYDCg1MYXlvdXRTZXJ2aWNlEl4KDEltcG9ydExheW91dBIjLmJveHNwbGl0Z2VuLnYxLkltcG9ydExheW91dFJlcXVlc3QaJC5ib3hzcGxpdGdlbi52MS5JbXBvcnRMYXlvdXRSZXNwb25zZSIDkAIBEl4KDEFic3RyYWN0TWVzaBIjLmJveHNwbGl0Z2VuLnYxLkFic3RyYWN0TWVzaFJlcXVlc3QaJC5ib3hzcGxpdGdlbi52MS5BYnN0cmFjdE1lc2hSZXNwb25zZSIDkAIBElgKCk1lcmdlQm94ZXMSIS5ib3hzcGxpdGdlbi52MS5NZXJnZUJveGVzUmVxdWVzdBoiLmJveHNwbGl0Z2VuLnYxLk1lcmdlQm94ZXNSZXNwb25zZSIDkAIBEl4KDFJlc2l6ZURlc2lnbhIjLmJveHNwbGl0Z2VuLnYxLlJlc2l6ZURlc2lnblJlcXVlc3QaJC5ib3hzcGxpdGdlbi52MS5SZXNpemVEZXNpZ25SZXNwb25zZSIDkAIBElsKC0Fkb3B0TGVhdmVzEiIuYm94c3BsaXRnZW4udjEuQWRvcHRMZWF2ZXNSZXF1ZXN0GiMuYm94c3BsaXRnZW4udjEuQWRvcHRMZWF2ZXNSZXNwb25zZSIDkAIBYgZwcm90bzM",[Hr,fa]);var p0=da(dA,0);var Fc=Ot("Chlib3hzcGxpdGdlbi92MS9tZXNoLnByb3RvEg5ib3hzcGxpdGdlbi52MSL+AQoLTWVzaE9wdGlvbnMSJgoGZm9ybWF0GAEgASgOMhYuYm94c3BsaXRnZW4udjEuRm9ybWF0EiQKBXBhcnRzGAIgASgOMhUuYm94c3BsaXRnZW4udjEuUGFydHMSFgoJbWF4X2ZhY2VzGAMgASgNSACIAQESDAoEdW5pdBgEIAEoCRInCgd1cF9heGlzGAUgASgOMhYuYm94c3BsaXRnZW4udjEuVXBBeGlzEiYKBm9yaWdpbhgGIAEoDjIWLmJveHNwbGl0Z2VuLnYxLk9yaWdpbhILCgN1dnMYByABKAgSDwoHcHJldmlldxgIIAEoCEIMCgpfbWF4X2ZhY2VzIswBCgRNZXNoEiYKBmZvcm1hdBgBIAEoDjIWLmJveHNwbGl0Z2VuLnYxLkZvcm1hdBIMCgRkYXRhGAIgASgMEgwKBHVuaXQYAyABKAkSJgoGYm91bmRzGAQgASgLMhYuYm94c3BsaXRnZW4udjEuQm91bmRzEhIKCmZhY2VfY291bnQYBSABKA0SDQoFbmFtZXMYBiADKAkSJgoGY2hlY2tzGAcgASgLMhYuYm94c3BsaXRnZW4udjEuQ2hlY2tzEg0KBW5vdGVzGAggAygJIiIKBkJvdW5kcxILCgNtaW4YASADKAESCwoDbWF4GAIgAygBIlMKBkNoZWNrcxISCgp3YXRlcnRpZ2h0GAEgASgIEg4KBnBpZWNlcxgCIAEoDRIOCgZzdGFuZHMYAyABKAgSFQoNbGF5b3V0X3BpZWNlcxgEIAEoDSpwCgZGb3JtYXQSFgoSRk9STUFUX1VOU1BFQ0lGSUVEEAASDgoKRk9STUFUX0dMQhABEg4KCkZPUk1BVF9PQkoQAhIOCgpGT1JNQVRfU1RMEAMSDgoKRk9STUFUX1BMWRAEEg4KCkZPUk1BVF8zTUYQBSpBCgVQYXJ0cxIVChFQQVJUU19VTlNQRUNJRklFRBAAEg8KC1BBUlRTX0JPWEVTEAESEAoMUEFSVFNfTEVBVkVTEAIqPwoGVXBBeGlzEhcKE1VQX0FYSVNfVU5TUEVDSUZJRUQQABINCglVUF9BWElTX1kQARINCglVUF9BWElTX1oQAipECgZPcmlnaW4SFgoST1JJR0lOX1VOU1BFQ0lGSUVEEAASEQoNT1JJR0lOX0xBWU9VVBABEg8KC09SSUdJTl9CQVNFEAJiBnByb3RvMw");var Oc=(s=>(s[s.FORMAT_UNSPECIFIED=0]="FORMAT_UNSPECIFIED",s[s.FORMAT_GLB=1]="FORMAT_GLB",s[s.FORMAT_OBJ=2]="FORMAT_OBJ",s[s.FORMAT_STL=3]="FORMAT_STL",s[s.FORMAT_PLY=4]="FORMAT_PLY",s[s.FORMAT_3MF=5]="FORMAT_3MF",s))(Oc||{});var fA=Ot("CiFib3hzcGxpdGdlbi92MS9tZXNoX3NlcnZpY2UucHJvdG8SDmJveHNwbGl0Z2VuLnYxIoEBChJFeHRyYWN0TWVzaFJlcXVlc3QSJgoGZGVzaWduGAEgASgLMhYuYm94c3BsaXRnZW4udjEuRGVzaWduEiwKB29wdGlvbnMYAiABKAsyGy5ib3hzcGxpdGdlbi52MS5NZXNoT3B0aW9ucxIVCg1tb2RlbF92ZXJzaW9uGAMgASgJIn8KE0V4dHJhY3RNZXNoUmVzcG9uc2USIgoEbWVzaBgBIAEoCzIULmJveHNwbGl0Z2VuLnYxLk1lc2gSLQoOZGVjb2RlZF9maWVsZHMYAiADKAsyFS5ib3hzcGxpdGdlbi52MS5GaWVsZBIVCg1tb2RlbF92ZXJzaW9uGAMgASgJIk8KGFN0cmVhbUV4dHJhY3RNZXNoUmVxdWVzdBIzCgdyZXF1ZXN0GAEgASgLMiIuYm94c3BsaXRnZW4udjEuRXh0cmFjdE1lc2hSZXF1ZXN0ImwKGVN0cmVhbUV4dHJhY3RNZXNoUmVzcG9uc2USDwoFY2h1bmsYASABKAxIABI1CgZyZXN1bHQYAiABKAsyIy5ib3hzcGxpdGdlbi52MS5FeHRyYWN0TWVzaFJlc3BvbnNlSABCBwoFZXZlbnQy2wEKC01lc2hTZXJ2aWNlElsKC0V4dHJhY3RNZXNoEiIuYm94c3BsaXRnZW4udjEuRXh0cmFjdE1lc2hSZXF1ZXN0GiMuYm94c3BsaXRnZW4udjEuRXh0cmFjdE1lc2hSZXNwb25zZSIDkAIBEm8KEVN0cmVhbUV4dHJhY3RNZXNoEiguYm94c3BsaXRnZW4udjEuU3RyZWFtRXh0cmFjdE1lc2hSZXF1ZXN0GikuYm94c3BsaXRnZW4udjEuU3RyZWFtRXh0cmFjdE1lc2hSZXNwb25zZSIDkAIBMAFiBnByb3RvMw",[Hr,Fc]);var m0=da(fA,0);var hA=Ot("CiJib3hzcGxpdGdlbi92MS9waXZvdF9zZXJ2aWNlLnByb3RvEg5ib3hzcGxpdGdlbi52MSJTChJTZWxlY3RQaXZvdFJlcXVlc3QSJgoGbGF5b3V0GAEgASgLMhYuYm94c3BsaXRnZW4udjEuTGF5b3V0EhUKDW1vZGVsX3ZlcnNpb24YAiABKAkieAoTU2VsZWN0UGl2b3RSZXNwb25zZRI0CgtzdWdnZXN0aW9ucxgBIAMoCzIfLmJveHNwbGl0Z2VuLnYxLlBpdm90U3VnZ2VzdGlvbhIVCg1tb2RlbF92ZXJzaW9uGAIgASgJEhQKDHBsYXVzaWJpbGl0eRgDIAEoASJiCg9QaXZvdFN1Z2dlc3Rpb24SDQoFaW5kZXgYASABKA0SCgoCaWQYAiABKAkSEwoLcHJvYmFiaWxpdHkYAyABKAESHwoXc2luZ2xlX3BhcnRfcHJvYmFiaWxpdHkYBCABKAEyawoMUGl2b3RTZXJ2aWNlElsKC1NlbGVjdFBpdm90EiIuYm94c3BsaXRnZW4udjEuU2VsZWN0UGl2b3RSZXF1ZXN0GiMuYm94c3BsaXRnZW4udjEuU2VsZWN0UGl2b3RSZXNwb25zZSIDkAIBYgZwcm90bzM",[fa]);var g0=da(hA,0);var pA=Ot("CiJib3hzcGxpdGdlbi92MS9zaGFwZV9zZXJ2aWNlLnByb3RvEg5ib3hzcGxpdGdlbi52MSL1AQoUR2VuZXJhdGVTaGFwZVJlcXVlc3QSJgoGbGF5b3V0GAEgASgLMhYuYm94c3BsaXRnZW4udjEuTGF5b3V0EhEKBHNlZWQYAiABKA1IAIgBARISCgVjb3VudBgDIAEoDUgBiAEBEiwKB29wdGlvbnMYBCABKAsyGy5ib3hzcGxpdGdlbi52MS5NZXNoT3B0aW9ucxIVCg1tb2RlbF92ZXJzaW9uGAUgASgJEiYKBmRlc2lnbhgGIAEoCzIWLmJveHNwbGl0Z2VuLnYxLkRlc2lnbhIOCgZyZWRyYXcYByADKAlCBwoFX3NlZWRCCAoGX2NvdW50IkUKFUdlbmVyYXRlU2hhcGVSZXNwb25zZRIsCgdzYW1wbGVzGAEgAygLMhsuYm94c3BsaXRnZW4udjEuU2hhcGVTYW1wbGUinAEKC1NoYXBlU2FtcGxlEgwKBHNlZWQYASABKA0SFQoNbW9kZWxfdmVyc2lvbhgCIAEoCRIiCgRtZXNoGAMgASgLMhQuYm94c3BsaXRnZW4udjEuTWVzaBImCgZkZXNpZ24YBCABKAsyFi5ib3hzcGxpdGdlbi52MS5EZXNpZ24SDQoFZHJhd3MYBSABKA0SDQoFc291bmQYBiABKAgiUwoaU3RyZWFtR2VuZXJhdGVTaGFwZVJlcXVlc3QSNQoHcmVxdWVzdBgBIAEoCzIkLmJveHNwbGl0Z2VuLnYxLkdlbmVyYXRlU2hhcGVSZXF1ZXN0IosBChtTdHJlYW1HZW5lcmF0ZVNoYXBlUmVzcG9uc2USDAoEc2VlZBgBIAEoDRIVCg1tb2RlbF92ZXJzaW9uGAIgASgJEg8KBWNodW5rGAMgASgMSAASLQoGc2FtcGxlGAQgASgLMhsuYm94c3BsaXRnZW4udjEuU2hhcGVTYW1wbGVIAEIHCgVldmVudDLoAQoMU2hhcGVTZXJ2aWNlEmEKDUdlbmVyYXRlU2hhcGUSJC5ib3hzcGxpdGdlbi52MS5HZW5lcmF0ZVNoYXBlUmVxdWVzdBolLmJveHNwbGl0Z2VuLnYxLkdlbmVyYXRlU2hhcGVSZXNwb25zZSIDkAIBEnUKE1N0cmVhbUdlbmVyYXRlU2hhcGUSKi5ib3hzcGxpdGdlbi52MS5TdHJlYW1HZW5lcmF0ZVNoYXBlUmVxdWVzdBorLmJveHNwbGl0Z2VuLnYxLlN0cmVhbUdlbmVyYXRlU2hhcGVSZXNwb25zZSIDkAIBMAFiBnByb3RvMw",[Hr,fa,Fc]);var x0=da(pA,0);var mA=Ot("CiJib3hzcGxpdGdlbi92MS9zcGxpdF9zZXJ2aWNlLnByb3RvEg5ib3hzcGxpdGdlbi52MSLVAQoRU3BsaXRCb3hlc1JlcXVlc3QSJgoGbGF5b3V0GAEgASgLMhYuYm94c3BsaXRnZW4udjEuTGF5b3V0EhIKBXN0ZXBzGAIgASgNSACIAQESDQoFcGl2b3QYAyABKAkSEQoEc2VlZBgEIAEoDUgBiAEBEhIKBWNvdW50GAUgASgNSAKIAQESFQoNbW9kZWxfdmVyc2lvbhgGIAEoCRIaChJ1bnRpbF9zaW5nbGVfcGFydHMYByABKAhCCAoGX3N0ZXBzQgcKBV9zZWVkQggKBl9jb3VudCJCChJTcGxpdEJveGVzUmVzcG9uc2USLAoHc2FtcGxlcxgBIAMoCzIbLmJveHNwbGl0Z2VuLnYxLlNwbGl0U2FtcGxlIoEBCgtTcGxpdFNhbXBsZRIMCgRzZWVkGAEgASgNEhUKDW1vZGVsX3ZlcnNpb24YAiABKAkSJgoGbGF5b3V0GAMgASgLMhYuYm94c3BsaXRnZW4udjEuTGF5b3V0EiUKBnNwbGl0cxgEIAMoCzIVLmJveHNwbGl0Z2VuLnYxLlNwbGl0Ik0KF1N0cmVhbVNwbGl0Qm94ZXNSZXF1ZXN0EjIKB3JlcXVlc3QYASABKAsyIS5ib3hzcGxpdGdlbi52MS5TcGxpdEJveGVzUmVxdWVzdCKfAQoYU3RyZWFtU3BsaXRCb3hlc1Jlc3BvbnNlEgwKBHNlZWQYASABKA0SFQoNbW9kZWxfdmVyc2lvbhgCIAEoCRImCgVzcGxpdBgDIAEoCzIVLmJveHNwbGl0Z2VuLnYxLlNwbGl0SAASLQoGc2FtcGxlGAQgASgLMhsuYm94c3BsaXRnZW4udjEuU3BsaXRTYW1wbGVIAEIHCgVldmVudDLWAQoMU3BsaXRTZXJ2aWNlElgKClNwbGl0Qm94ZXMSIS5ib3hzcGxpdGdlbi52MS5TcGxpdEJveGVzUmVxdWVzdBoiLmJveHNwbGl0Z2VuLnYxLlNwbGl0Qm94ZXNSZXNwb25zZSIDkAIBEmwKEFN0cmVhbVNwbGl0Qm94ZXMSJy5ib3hzcGxpdGdlbi52MS5TdHJlYW1TcGxpdEJveGVzUmVxdWVzdBooLmJveHNwbGl0Z2VuLnYxLlN0cmVhbVNwbGl0Qm94ZXNSZXNwb25zZSIDkAIBMAFiBnByb3RvMw",[fa]);var y0=da(mA,0);var Se;(function(n){n[n.Canceled=1]="Canceled",n[n.Unknown=2]="Unknown",n[n.InvalidArgument=3]="InvalidArgument",n[n.DeadlineExceeded=4]="DeadlineExceeded",n[n.NotFound=5]="NotFound",n[n.AlreadyExists=6]="AlreadyExists",n[n.PermissionDenied=7]="PermissionDenied",n[n.ResourceExhausted=8]="ResourceExhausted",n[n.FailedPrecondition=9]="FailedPrecondition",n[n.Aborted=10]="Aborted",n[n.OutOfRange=11]="OutOfRange",n[n.Unimplemented=12]="Unimplemented",n[n.Internal=13]="Internal",n[n.Unavailable=14]="Unavailable",n[n.DataLoss=15]="DataLoss",n[n.Unauthenticated=16]="Unauthenticated"})(Se||(Se={}));var gA=Ot("Chlnb29nbGUvcHJvdG9idWYvYW55LnByb3RvEg9nb29nbGUucHJvdG9idWYiJgoDQW55EhAKCHR5cGVfdXJsGAEgASgJEg0KBXZhbHVlGAIgASgMQnYKE2NvbS5nb29nbGUucHJvdG9idWZCCEFueVByb3RvUAFaLGdvb2dsZS5nb2xhbmcub3JnL3Byb3RvYnVmL3R5cGVzL2tub3duL2FueXBiogIDR1BCqgIeR29vZ2xlLlByb3RvYnVmLldlbGxLbm93blR5cGVzYgZwcm90bzM"),_0=Wt(gA,0);function S0(n,e,t){let a=!1;return t||(t=ot(_0),a=!0),t.value=bi(n,e),t.typeUrl=_A(e.$typeName),a?t:void 0}function yA(n,e){if(n.typeUrl==="")return!1;let t=typeof e=="string"?e:e.typeName,a=v0(n.typeUrl);return t===a}function hl(n,e){if(n.typeUrl==="")return;let t=e.kind=="message"?e:e.getMessage(v0(n.typeUrl));if(!(!t||!yA(n,t)))return Da(t,n.value)}function _A(n){return`type.googleapis.com/${n}`}function v0(n){let e=n.lastIndexOf("/"),t=e>=0?n.substring(e+1):n;if(!t.length)throw new Error(`invalid type url: ${n}`);return t}var Bp=Ot("Chxnb29nbGUvcHJvdG9idWYvc3RydWN0LnByb3RvEg9nb29nbGUucHJvdG9idWYihAEKBlN0cnVjdBIzCgZmaWVsZHMYASADKAsyIy5nb29nbGUucHJvdG9idWYuU3RydWN0LkZpZWxkc0VudHJ5GkUKC0ZpZWxkc0VudHJ5EgsKA2tleRgBIAEoCRIlCgV2YWx1ZRgCIAEoCzIWLmdvb2dsZS5wcm90b2J1Zi5WYWx1ZToCOAEi6gEKBVZhbHVlEjAKCm51bGxfdmFsdWUYASABKA4yGi5nb29nbGUucHJvdG9idWYuTnVsbFZhbHVlSAASFgoMbnVtYmVyX3ZhbHVlGAIgASgBSAASFgoMc3RyaW5nX3ZhbHVlGAMgASgJSAASFAoKYm9vbF92YWx1ZRgEIAEoCEgAEi8KDHN0cnVjdF92YWx1ZRgFIAEoCzIXLmdvb2dsZS5wcm90b2J1Zi5TdHJ1Y3RIABIwCgpsaXN0X3ZhbHVlGAYgASgLMhouZ29vZ2xlLnByb3RvYnVmLkxpc3RWYWx1ZUgAQgYKBGtpbmQiMwoJTGlzdFZhbHVlEiYKBnZhbHVlcxgBIAMoCzIWLmdvb2dsZS5wcm90b2J1Zi5WYWx1ZSobCglOdWxsVmFsdWUSDgoKTlVMTF9WQUxVRRAAQn8KE2NvbS5nb29nbGUucHJvdG9idWZCC1N0cnVjdFByb3RvUAFaL2dvb2dsZS5nb2xhbmcub3JnL3Byb3RvYnVmL3R5cGVzL2tub3duL3N0cnVjdHBi+AEBogIDR1BCqgIeR29vZ2xlLlByb3RvYnVmLldlbGxLbm93blR5cGVzYgZwcm90bzM"),b0=Wt(Bp,0),Up=Wt(Bp,1),M0=Wt(Bp,2),Bc;(function(n){n[n.NULL_VALUE=0]="NULL_VALUE"})(Bc||(Bc={}));function pl(n,e,t){w0(e,n);let a=SA(n.$unknown,e),[i,r,s]=Li(e),o=Fp(t);for(let l of a)c0(i,new Xa(l.data),r,l.wireType,o);return s()}function L0(n,e,t){var a;w0(e,n);let i=((a=n.$unknown)!==null&&a!==void 0?a:[]).filter(u=>u.no!==e.number),[r,s]=Li(e,t),o=new As;D_(o,{writeUnknownFields:!0},r,s);let l=new Xa(o.finish());for(;l.pos<l.len;){let[u,c]=l.tag(),d=l.skip(c,u);i.push({no:u,wireType:c,data:d})}n.$unknown=i}function SA(n,e){if(n===void 0)return[];if(e.fieldKind==="enum"||e.fieldKind==="scalar"){for(let t=n.length-1;t>=0;--t)if(n[t].no==e.number)return[n[t]];return[]}return n.filter(t=>t.no===e.number)}function Li(n,e){let t=n.typeName,a=Object.assign(Object.assign({},n),{kind:"field",parent:n.extendee,localName:t}),i=Object.assign(Object.assign({},n.extendee),{fields:[a],members:[a],oneofs:[]}),r=ot(i,e!==void 0?{[t]:e}:void 0);return[fl(i,r),a,()=>{let s=r[t];if(s===void 0){let o=n.message;return jn(o)?wn(o.fields[0].scalar,o.fields[0].longAsString):ot(o)}return s}]}function w0(n,e){if(n.extendee.typeName!=e.$typeName)throw new Error(`extension ${n.typeName} can only be applied to message ${n.extendee.typeName}`)}function Rs(n,e,t,a){return e.$typeName!=n.typeName||t.$typeName!=n.typeName?!1:e===t?!0:Uc(fl(n,e),fl(n,t),a)}function Uc(n,e,t){if(n.desc.typeName==="google.protobuf.Any"&&t?.unpackAny==!0)return vA(n.message,e.message,t);for(let a of n.fields)if(!I0(a,n,e,t))return!1;return!(t?.unknown==!0&&!bA(n,e,t.registry)||t?.extensions==!0&&!MA(n,e,t))}function I0(n,e,t,a){if(!e.isSet(n)&&!t.isSet(n))return!0;if(!e.isSet(n)||!t.isSet(n))return!1;switch(n.fieldKind){case"scalar":return Is(n.scalar,e.get(n),t.get(n));case"enum":return e.get(n)===t.get(n);case"message":return Uc(e.get(n),t.get(n),a);case"map":{let i=e.get(n),r=t.get(n),s=[];for(let o of i.keys()){if(!r.has(o))return!1;s.push(o)}for(let o of r.keys())if(!i.has(o))return!1;for(let o of s){let l=i.get(o),u=r.get(o);if(l!==u)switch(n.mapKind){case"enum":return!1;case"message":if(!Uc(l,u,a))return!1;break;case"scalar":if(!Is(n.scalar,l,u))return!1;break}}break}case"list":{let i=e.get(n),r=t.get(n);if(i.size!=r.size)return!1;for(let s=0;s<i.size;s++){let o=i.get(s),l=r.get(s);if(o!==l)switch(n.listKind){case"enum":return!1;case"message":if(!Uc(o,l,a))return!1;break;case"scalar":if(!Is(n.scalar,o,l))return!1;break}}break}}return!0}function vA(n,e,t){if(n.typeUrl!==e.typeUrl)return!1;let a=hl(n,t.registry),i=hl(e,t.registry);if(a&&i){let r=t.registry.getMessage(a.$typeName);if(r)return Rs(r,a,i,t)}return Is(P.BYTES,n.value,e.value)}function bA(n,e,t){function a(s,o){var l;let u=(l=s.getUnknown())!==null&&l!==void 0?l:[];return o?u.filter(c=>!o.getExtensionFor(s.desc,c.no)):u}let i=a(n,t),r=a(e,t);if(i.length!=r.length)return!1;for(let s=0;s<i.length;s++){let o=i[s],l=r[s];if(o.no!=l.no||o.wireType!=l.wireType||!Is(P.BYTES,o.data,l.data))return!1}return!0}function MA(n,e,t){function a(s,o){var l;return((l=s.getUnknown())!==null&&l!==void 0?l:[]).map(u=>o.getExtensionFor(s.desc,u.no)).filter(u=>u!=null).filter((u,c,d)=>d.indexOf(u)===c)}let i=a(n,t.registry),r=a(e,t.registry);if(i.length!=r.length||i.some(s=>!r.includes(s)))return!1;for(let s of i){let[o,l]=Li(s,pl(n.message,s)),[u]=Li(s,pl(e.message,s));if(!I0(l,o,u,t))return!1}return!0}var kc=Date.parse("0001-01-01T00:00:00Z"),Gc=Date.parse("9999-12-31T23:59:59Z"),zc=-315576e6,Vc=315576e6;var LA=3,wA=2,A0={alwaysEmitImplicit:!1,enumAsInteger:!1,useProtoFieldName:!1};function IA(n){return n?Object.assign(Object.assign({},A0),n):A0}function Ds(n,e,t){return Hc(n)(IA(t),e)}function wi(n,e,t){var a;let i=Ds(n,e,t);return JSON.stringify(i,null,(a=t?.prettySpaces)!==null&&a!==void 0?a:0)}var kp=new WeakMap;function Hc(n){let e=kp.get(n);return e===void 0&&(e=AA(n)),e}function AA(n){let e=n.typeName,t=CA(n);if(t!==void 0){let o=n.fields[0],l=(u,c)=>{if(c.$typeName!==e&&o!==void 0)throw new it(o,`cannot use ${o} with message ${c.$typeName}`,"ForeignFieldError");return t(u,c)};return kp.set(n,l),l}let a=n.fields.concat().sort((o,l)=>o.number-l.number),i=a[0],r=[],s=(o,l)=>{if(l.$typeName!==e&&i!==void 0)throw new it(i,`cannot use ${i} with message ${l.$typeName}`,"ForeignFieldError");let u={};for(let c=0;c<r.length;c++)r[c](o,l,u);return o.registry&&FA(u,o,o.registry,l,n),u};kp.set(n,s);for(let o of a){let l=TA(o);r.push(o.jsonName==="__proto__"||o.name==="__proto__"?EA(l):l)}return s}function EA(n){return(e,t,a)=>{let i=Object.create(null);n(e,t,i);for(let r of Object.keys(i))fn(a,r,i[r])}}function CA(n){if(n.typeName.startsWith("google.protobuf."))switch(n.typeName){case"google.protobuf.Any":return(e,t)=>OA(t,e);case"google.protobuf.Timestamp":return(e,t)=>kA(t);case"google.protobuf.Duration":return(e,t)=>BA(t);case"google.protobuf.FieldMask":return(e,t)=>UA(t);case"google.protobuf.Struct":return(e,t)=>P0(t);case"google.protobuf.Value":return(e,t)=>Vp(t);case"google.protobuf.ListValue":return(e,t)=>D0(t);default:if(jn(n)){let e=n.fields[0],t=e.localName,a=wn(e.scalar,!1),i=Wc(e);return(r,s)=>{let o=s[t];return i(r,o===void 0?a:o)}}return}}function TA(n){switch(n.fieldKind){case"scalar":case"enum":case"message":return RA(n);case"list":case"map":{let e=n.fieldKind=="list"?T0(n):R0(n),t=n.name,a=n.jsonName,i=n.localName;return(r,s,o)=>{let l=e(r,s[i]);l!==void 0&&(o[r.useProtoFieldName?t:a]=l)}}}}function RA(n){let e=C0(n),t=n.name,a=n.jsonName,i=n.localName;if(n.oneof){let r=n.oneof.localName;return(s,o,l)=>{let u=o[r];u.case===i&&(l[s.useProtoFieldName?t:a]=e(s,u.value))}}if(n.presence!=wA){let r=n.presence==LA?`cannot encode ${n} to JSON: required field not set`:void 0;return(s,o,l)=>{let u=o[i];if(u!==void 0&&Object.prototype.hasOwnProperty.call(o,i))l[s.useProtoFieldName?t:a]=e(s,u);else if(r!==void 0)throw new Error(r)}}if(n.fieldKind=="enum"){let r=n.enum.values[0].number;return(s,o,l)=>{let u=o[i];(u!==r||s.alwaysEmitImplicit)&&(l[s.useProtoFieldName?t:a]=e(s,u))}}switch(n.scalar){case P.BOOL:return(r,s,o)=>{let l=s[i];(l!==!1||r.alwaysEmitImplicit)&&(o[r.useProtoFieldName?t:a]=e(r,l))};case P.STRING:return(r,s,o)=>{let l=s[i];(l!==""||r.alwaysEmitImplicit)&&(o[r.useProtoFieldName?t:a]=e(r,l))};case P.BYTES:return(r,s,o)=>{let l=s[i];(!(l instanceof Uint8Array)||l.byteLength>0||r.alwaysEmitImplicit)&&(o[r.useProtoFieldName?t:a]=e(r,l))};case P.DOUBLE:case P.FLOAT:return(r,s,o)=>{let l=s[i];(!Object.is(l,0)||r.alwaysEmitImplicit)&&(o[r.useProtoFieldName?t:a]=e(r,l))};default:return(r,s,o)=>{let l=s[i];(l!=0||r.alwaysEmitImplicit)&&(o[r.useProtoFieldName?t:a]=e(r,l))}}}function PA(n){switch(n.fieldKind){case"scalar":case"enum":case"message":return C0(n);case"list":return T0(n);case"map":return R0(n)}}function C0(n){switch(n.fieldKind){case"scalar":return Wc(n);case"enum":return zp(n);case"message":return Gp(n)}}function Gp(n){let{toMessage:e}=Vn(n),t=Hc(n.message);return(a,i)=>t(a,e(i))}function T0(n){let e=DA(n);return(t,a)=>{let i=a;if(i.length==0&&!t.alwaysEmitImplicit)return;let r=[];for(let s=0;s<i.length;s++)r.push(e(t,i[s]));return r}}function DA(n){switch(n.listKind){case"scalar":return Wc(n);case"enum":return zp(n);case"message":return Gp(n)}}function R0(n){let e=NA(n);return(t,a)=>{let i=a,r=Object.keys(i);if(r.length==0&&!t.alwaysEmitImplicit)return;let s={};for(let o=0;o<r.length;o++){let l=r[o];fn(s,l,e(t,i[l]))}return s}}function NA(n){switch(n.mapKind){case"scalar":return Wc(n);case"enum":return zp(n);case"message":return Gp(n)}}function zp(n){let e=n.enum;return e.typeName=="google.protobuf.NullValue"?(t,a)=>{if(typeof a!="number")throw E0(e,a);return null}:(t,a)=>{var i,r;if(typeof a!="number")throw E0(e,a);return t.enumAsInteger?a:(r=(i=e.value[a])===null||i===void 0?void 0:i.jsonName)!==null&&r!==void 0?r:a}}function E0(n,e){return new Error(`cannot encode ${n} to JSON: expected number, got ${kt(e)}`)}function Wc(n){switch(n.scalar){case P.INT32:case P.SFIXED32:case P.SINT32:case P.FIXED32:case P.UINT32:return(e,t)=>{if(typeof t!="number")throw Ps(n,t);return t};case P.FLOAT:case P.DOUBLE:return(e,t)=>{if(typeof t!="number")throw Ps(n,t);return Number.isNaN(t)?"NaN":t===Number.POSITIVE_INFINITY?"Infinity":t===Number.NEGATIVE_INFINITY?"-Infinity":t};case P.STRING:return(e,t)=>{if(typeof t!="string")throw Ps(n,t);return t};case P.BOOL:return(e,t)=>{if(typeof t!="boolean")throw Ps(n,t);return t};case P.UINT64:case P.FIXED64:case P.INT64:case P.SFIXED64:case P.SINT64:return(e,t)=>{if(typeof t=="bigint"||typeof t=="string"||typeof t=="number"&&Number.isInteger(t))return t.toString();throw Ps(n,t)};case P.BYTES:return(e,t)=>{if(t instanceof Uint8Array)return Ts(t);throw Ps(n,t)}}}function Ps(n,e){var t;return new Error(`cannot encode ${n} to JSON: ${(t=Tc(n,e))===null||t===void 0?void 0:t.message}`)}function FA(n,e,t,a,i){let r=a.$unknown;if(r===void 0)return;let s=new Set;for(let o=0;o<r.length;o++){let{no:l}=r[o];if(!s.has(l)){s.add(l);let u=t.getExtensionFor(i,l);if(!u)continue;let c=pl(a,u),[d,h]=Li(u,c),f=d[Jt],p=PA(h)(e,f[h.localName]);p!==void 0&&(n[u.jsonName]=p)}}}function OA(n,e){if(n.typeUrl==="")return{};let{registry:t}=e,a,i;if(t&&(a=hl(n,t),a&&(i=t.getMessage(a.$typeName))),!i||!a)throw new Error(`cannot encode message ${n.$typeName} to JSON: "${n.typeUrl}" is not in the type registry`);let r=Lc(i)?{value:Hc(i)(e,a)}:Hc(i)(e,a);return r["@type"]=n.typeUrl,r}function BA(n){let e=Number(n.seconds),t=n.nanos;if(e>Vc||e<zc)throw new Error(`cannot encode message ${n.$typeName} to JSON: value out of range`);if(e>0&&t<0||e<0&&t>0)throw new Error(`cannot encode message ${n.$typeName} to JSON: nanos sign must match seconds sign`);let a=n.seconds.toString();if(t!==0){let i=Math.abs(t).toString();i="0".repeat(9-i.length)+i,i.substring(3)==="000000"?i=i.substring(0,3):i.substring(6)==="000"&&(i=i.substring(0,6)),a+="."+i,t<0&&e==0&&(a="-"+a)}return a+"s"}function UA(n){return n.paths.map(e=>{if(yc(Si(e))!==e)throw new Error(`cannot encode message ${n.$typeName} to JSON: lowerCamelCase of path name "${e}" is irreversible`);return Si(e)}).join(",")}function P0(n){let e={},t=Object.keys(n.fields);for(let a=0;a<t.length;a++){let i=t[a];fn(e,i,Vp(n.fields[i]))}return e}function Vp(n){switch(n.kind.case){case"nullValue":return null;case"numberValue":if(!Number.isFinite(n.kind.value))throw new Error(`${n.$typeName} cannot be NaN or Infinity`);return n.kind.value;case"boolValue":return n.kind.value;case"stringValue":return n.kind.value;case"structValue":return P0(n.kind.value);case"listValue":return D0(n.kind.value);default:throw new Error(`${n.$typeName} must have a value`)}}function D0(n){return n.values.map(Vp)}function kA(n){let e=Number(n.seconds)*1e3;if(e<kc||e>Gc)throw new Error(`cannot encode message ${n.$typeName} to JSON: must be from 0001-01-01T00:00:00Z to 9999-12-31T23:59:59Z inclusive`);if(n.nanos<0)throw new Error(`cannot encode message ${n.$typeName} to JSON: nanos must not be negative`);if(n.nanos>999999999)throw new Error(`cannot encode message ${n.$typeName} to JSON: nanos must not be greater than 999999999`);let t="Z";if(n.nanos>0){let a=(n.nanos+1e9).toString().substring(1);a.substring(3)==="000000"?t="."+a.substring(0,3)+"Z":a.substring(6)==="000"?t="."+a.substring(0,6)+"Z":t="."+a+"Z"}return new Date(e).toISOString().replace(".000Z",t)}var GA=2;function zA(n){return Object.assign(Object.assign({ignoreUnknownFields:!1,recursionLimit:100},n),{depth:0})}function qc(n,e,t){return nr(n,jA(e,n.typeName),t)}function nr(n,e,t){let a=ot(n);return VA(n,a,e,t),a}function VA(n,e,t,a){try{Ns(n)(e,t,zA(a))}catch(i){throw __(i)?new Error(`cannot decode ${i.field()} from JSON: ${i.message}`,{cause:i}):i}}var Hp=new WeakMap;function Ns(n){let e=Hp.get(n);return e===void 0&&(e=HA(n)),e}function HA(n){let e=String(n),t=WA(n);if(t!==void 0){let s=(o,l,u)=>{if(++u.depth>u.recursionLimit)throw new Error(`cannot decode ${e} from JSON: maximum recursion depth of ${u.recursionLimit} reached`);t(o,l,u),u.depth--};return Hp.set(n,s),s}let a=n.typeName,i=new Map,r=(s,o,l)=>{var u;if(++l.depth>l.recursionLimit)throw new Error(`cannot decode ${e} from JSON: maximum recursion depth of ${l.recursionLimit} reached`);if(o==null||Array.isArray(o)||typeof o!="object")throw new Error(`cannot decode ${e} from JSON: ${kt(o)}`);let c=new Map,d=new Set,h=Object.keys(o);for(let f=0;f<h.length;f++){let p=h[f],y=o[p],m=i.get(p);if(m!==void 0){let g=m.field;if(d.has(g))throw new it(g,"set multiple times");if(d.add(g),m.oneofScalarNullSkip&&y===null)continue;if(m.oneof){let v=c.get(m.oneof);if(v!==void 0)throw new it(m.oneof,`oneof set multiple times by ${v.name} and ${g.name}`);c.set(m.oneof,g)}m.read(s,y,l)}else{let g=p.startsWith("[")&&p.endsWith("]")?(u=l.registry)===null||u===void 0?void 0:u.getExtension(p.substring(1,p.length-1)):void 0;if(g?.extendee.typeName==a){let[v,A,M]=Li(g);N0(A)(v[Jt],y,l),L0(s,g,M())}if(g===void 0&&!l.ignoreUnknownFields)throw new Error(`cannot decode ${e} from JSON: key "${p}" is unknown`)}}l.depth--};Hp.set(n,r);for(let s of n.fields){let o={read:N0(s),field:s,oneof:s.oneof,oneofScalarNullSkip:s.oneof!==void 0&&s.fieldKind=="scalar"};i.set(s.name,o).set(s.jsonName,o)}return r}function WA(n){if(n.typeName.startsWith("google.protobuf."))switch(n.typeName){case"google.protobuf.Any":return(e,t,a)=>eE(e,t,a);case"google.protobuf.Timestamp":return(e,t)=>tE(e,t);case"google.protobuf.Duration":return(e,t)=>nE(e,t);case"google.protobuf.FieldMask":return(e,t)=>aE(e,t);case"google.protobuf.Struct":return(e,t,a)=>U0(e,t,a);case"google.protobuf.Value":return(e,t,a)=>Zp(e,t,a);case"google.protobuf.ListValue":return(e,t,a)=>k0(e,t,a);default:if(jn(n)){let e=n.fields[0],t=e.localName,a=e.scalar,i=e.longAsString,r=O0(e);return(s,o)=>{o===null?s[t]=wn(a,i):s[t]=r(o)}}return}}function N0(n){switch(n.fieldKind){case"scalar":return qA(n);case"enum":return XA(n);case"message":return YA(n);case"list":return ZA(n);case"map":return JA(n)}}function qA(n){let e=O0(n),t=n.localName;if(n.oneof){let i=n.oneof.localName;return(r,s)=>{r[i]={case:t,value:e(s)}}}let a=F0(n);return(i,r)=>{r===null?a(i):i[t]=e(r)}}function F0(n){let e=n.localName;if(n.presence!=GA)return i=>{delete i[e]};if(n.fieldKind=="enum"){let i=n.enum.values[0].number;return r=>{r[e]=i}}let t=n.scalar,a=n.longAsString;return i=>{i[e]=wn(t,a)}}function XA(n){let e=Wp(n.enum),t=qp(n.enum),a=n.localName,i=n.enum.typeName!="google.protobuf.NullValue";if(n.oneof){let s=n.oneof.localName;return(o,l,u)=>{if(l===null&&i){o[s].case===a&&(o[s]={case:void 0});return}let c=e(l,u.ignoreUnknownFields);if(c===Fs)return;let d=t(c);if(d!==!0)throw new it(n,ca(n,c,d));o[s]={case:a,value:c}}}let r=F0(n);return(s,o,l)=>{if(o===null&&i){r(s);return}let u=e(o,l.ignoreUnknownFields);if(u===Fs)return;let c=t(u);if(c!==!0)throw new it(n,ca(n,u,c));s[a]=u}}function YA(n){let e=n.localName,{toMessage:t,toLocal:a}=Vn(n),i=Ns(n.message),r=n.message.typeName!="google.protobuf.Value";if(n.oneof){let s=n.oneof.localName;return(o,l,u)=>{let c=o[s];if(l===null&&r){c.case===e&&(o[s]={case:void 0});return}let d=t(c.case===e?c.value:void 0);i(d,l,u),o[s]={case:e,value:a(d)}}}return(s,o,l)=>{if(o===null&&r){delete s[e];return}let u=t(s[e]);i(u,o,l),s[e]=a(u)}}function ZA(n){let e=n.localName,t=KA(n);return(a,i,r)=>{if(i===null)return;if(!Array.isArray(i))throw new it(n,"expected Array, got "+kt(i));let s=a[e];for(let o=0;o<i.length;o++){let l=t(i[o],r,s.length);l!==Fs&&s.push(l)}}}function KA(n){switch(n.listKind){case"scalar":{let e=Xp(n),t=Mi(n.scalar),a=Yp(n);return(i,r,s)=>{if(i===null)throw new it(n,"list item must not be null");let o=e(i),l=t(o);if(l!==!0)throw new it(n,`list item #${s+1}: ${ca(n,o,l)}`);return a(o)}}case"enum":{let e=Wp(n.enum),t=qp(n.enum),a=n.enum.typeName!="google.protobuf.NullValue";return(i,r,s)=>{if(i===null&&a)throw new it(n,"list item must not be null");let o=e(i,r.ignoreUnknownFields);if(o===Fs)return o;let l=t(o);if(l!==!0)throw new it(n,`list item #${s+1}: ${ca(n,o,l)}`);return o}}case"message":{let{toMessage:e,toLocal:t}=Vn(n),a=Ns(n.message),i=n.message.typeName!="google.protobuf.Value";return(r,s)=>{if(r===null&&i)throw new it(n,"list item must not be null");let o=e(void 0);return a(o,r,s),t(o)}}}}function JA(n){let e=n.localName,t=n.mapKey,a=$A(t),i=Mi(t),r,s,o=u=>u,l=!0;switch(n.mapKind){case"scalar":{r=Xp(n),s=Mi(n.scalar),o=Yp(n);break}case"enum":{let u=Wp(n.enum);r=(c,d)=>u(c,d.ignoreUnknownFields),s=qp(n.enum),l=n.enum.typeName!="google.protobuf.NullValue";break}case"message":{let{toMessage:u,toLocal:c}=Vn(n),d=Ns(n.message);l=n.message.typeName!="google.protobuf.Value",r=(h,f)=>{let p=u(void 0);return d(p,h,f),c(p)};break}}return(u,c,d)=>{if(c===null)return;if(typeof c!="object"||Array.isArray(c))throw new it(n,"expected object, got "+kt(c));let h=u[e],f=new Set,p=Object.keys(c);for(let y=0;y<p.length;y++){let m=p[y],g=c[m],v=a(m);if(f.has(v))throw new it(n,`duplicate map key "${m}"`);if(f.add(v),g===null&&l)throw new it(n,"map value must not be null");let A=r(g,d);if(A===Fs)continue;let M=i(v);if(M!==!0)throw new it(n,`invalid map key: ${ca({scalar:t},v,M)}`);if(s!==void 0){let w=s(A);if(w!==!0)throw new it(n,`map entry ${kt(v)}: ${ca(n,A,w)}`)}fn(h,v,o(A))}}}var Fs=Symbol();function Wp(n){let e=n.values[0].number,t=new Map;for(let a of n.values)t.set(a.jsonName,a.number);for(let a of n.values)t.set(a.name,a.number);return(a,i)=>{if(a===null)return e;switch(typeof a){case"number":if(Number.isInteger(a))return a;break;case"string":{let r=t.get(a);if(r!==void 0)return r;if(i)return Fs;break}}throw new Error(`cannot decode ${n} from JSON: ${kt(a)}`)}}function qp(n){if(n.open)return Mi(P.INT32);let e=n.values;return t=>e.some(a=>a.number===t)}function O0(n){let e=Xp(n),t=Mi(n.scalar),a=Yp(n);return i=>{let r=e(i),s=t(r);if(s!==!0)throw new it(n,ca(n,r,s));return a(r)}}function Xp(n){switch(n.scalar){case P.DOUBLE:case P.FLOAT:return e=>{if(e==="NaN")return NaN;if(e==="Infinity")return Number.POSITIVE_INFINITY;if(e==="-Infinity")return Number.NEGATIVE_INFINITY;if(typeof e=="number"){if(Number.isNaN(e))throw new it(n,"unexpected NaN number");if(!Number.isFinite(e))throw new it(n,"unexpected infinite number");return e}if(typeof e=="string"){if(e===""||e.trim().length!==e.length)return e;let t=Number(e);return Number.isFinite(t)?t:e}return e};case P.INT32:case P.FIXED32:case P.SFIXED32:case P.SINT32:case P.UINT32:return B0;case P.BYTES:return e=>{if(typeof e=="string"){if(e==="")return new Uint8Array(0);try{return Cs(e)}catch(t){let a=t instanceof Error?t.message:String(t);throw new it(n,a)}}return e};default:return e=>e}}function Yp(n){let e=n.fieldKind!=="map"&&n.longAsString;switch(n.scalar){case P.INT64:case P.SFIXED64:case P.SINT64:return e?t=>String(t):t=>typeof t=="string"||typeof t=="number"?at.parse(t):t;case P.FIXED64:case P.UINT64:return e?t=>String(t):t=>typeof t=="string"||typeof t=="number"?at.uParse(t):t;default:return t=>t}}function $A(n){switch(n){case P.BOOL:return e=>{switch(e){case"true":return!0;case"false":return!1}return e};case P.INT32:case P.FIXED32:case P.UINT32:case P.SFIXED32:case P.SINT32:return B0;case P.INT64:case P.SINT64:case P.SFIXED64:case P.UINT64:case P.FIXED64:return e=>/^-?0+$/.test(e)?"0":e.replace(/^(-?)0+(?=\d)/,"$1");default:return e=>e}}function B0(n){if(typeof n=="string"){if(n===""||n.trim().length!==n.length)return n;let e=Number(n);return Number.isNaN(e)?n:e}return n}function jA(n,e){let t;try{t=JSON.parse(n)}catch(a){let i=a instanceof Error?a.message:String(a);throw new Error(`cannot decode message ${e} from JSON: ${i}`,{cause:a})}return QA(n,e),t}function QA(n,e){let t=[],a=!1,i=0;for(;i<n.length;)switch(n[i]){case"{":t.push(new Set),a=!0,i++;break;case"[":t.push(null),a=!1,i++;break;case"}":case"]":t.pop(),a=!1,i++;break;case",":a=t[t.length-1]!=null,i++;break;case":":a=!1,i++;break;case'"':{let r=i++,s=!1;for(;i<n.length;){if(n[i]=="\\"){s=!0,i+=2;continue}if(n[i]=='"')break;i++}let o=i++,l=t[t.length-1];if(a&&l){let u=s?JSON.parse(n.substring(r,o+1)):n.substring(r+1,o);if(l.has(u))throw new Error(`cannot decode message ${e} from JSON: duplicate object key "${u}"`);l.add(u)}a=!1;break}default:i++;break}}function eE(n,e,t){var a;if(e===null||Array.isArray(e)||typeof e!="object")throw new Error(`cannot decode message ${n.$typeName} from JSON: expected object but got ${kt(e)}`);if(Object.keys(e).length==0)return;let i=e["@type"];if(typeof i!="string"||i=="")throw new Error(`cannot decode message ${n.$typeName} from JSON: "@type" is empty`);let r=i.includes("/")?i.substring(i.lastIndexOf("/")+1):i;if(!r.length)throw new Error(`cannot decode message ${n.$typeName} from JSON: "@type" is invalid`);let s=(a=t.registry)===null||a===void 0?void 0:a.getMessage(r);if(!s)throw new Error(`cannot decode message ${n.$typeName} from JSON: ${i} is not in the type registry`);let o=ot(s);if(Lc(s)&&Object.prototype.hasOwnProperty.call(e,"value"))Ns(s)(o,e.value,t);else{let l={};for(let u of Object.keys(e))u!=="@type"&&fn(l,u,e[u]);Ns(s)(o,l,t)}S0(s,o,n)}function tE(n,e){if(typeof e!="string")throw new Error(`cannot decode message ${n.$typeName} from JSON: ${kt(e)}`);let t=e.match(/^([0-9]{4})-([0-9]{2})-([0-9]{2})T([0-9]{2}):([0-9]{2}):([0-9]{2})(?:\.([0-9]{1,9}))?(?:Z|([+-][0-9][0-9]:[0-9][0-9]))$/);if(!t)throw new Error(`cannot decode message ${n.$typeName} from JSON: invalid RFC 3339 string`);let a=Date.parse(t[1]+"-"+t[2]+"-"+t[3]+"T"+t[4]+":"+t[5]+":"+t[6]+(t[8]?t[8]:"Z"));if(Number.isNaN(a))throw new Error(`cannot decode message ${n.$typeName} from JSON: invalid RFC 3339 string`);if(a<kc||a>Gc)throw new Error(`cannot decode message ${n.$typeName} from JSON: must be from 0001-01-01T00:00:00Z to 9999-12-31T23:59:59Z inclusive`);n.seconds=at.parse(a/1e3),n.nanos=0,t[7]&&(n.nanos=parseInt("1"+t[7]+"0".repeat(9-t[7].length))-1e9)}function nE(n,e){if(typeof e!="string")throw new Error(`cannot decode message ${n.$typeName} from JSON: ${kt(e)}`);let t=e.match(/^(-?[0-9]+)(?:\.([0-9]+))?s/);if(t===null)throw new Error(`cannot decode message ${n.$typeName} from JSON: ${kt(e)}`);let a=Number(t[1]);if(a>Vc||a<zc)throw new Error(`cannot decode message ${n.$typeName} from JSON: ${kt(e)}`);if(n.seconds=at.parse(a),typeof t[2]!="string")return;let i=t[2]+"0".repeat(9-t[2].length);n.nanos=parseInt(i),(a<0||Object.is(a,-0))&&(n.nanos=-n.nanos)}function aE(n,e){if(typeof e!="string")throw new Error(`cannot decode message ${n.$typeName} from JSON: ${kt(e)}`);e!==""&&(n.paths=e.split(",").map(t=>{if(t.includes("_"))throw new Error(`cannot decode message ${n.$typeName} from JSON: path names must be lowerCamelCase`);return yc(t)}))}function U0(n,e,t){if(typeof e!="object"||e==null||Array.isArray(e))throw new Error(`cannot decode message ${n.$typeName} from JSON ${kt(e)}`);let a=Object.keys(e);for(let i=0;i<a.length;i++){let r=a[i],s=ot(Up);Zp(s,e[r],t),fn(n.fields,r,s)}}function Zp(n,e,t){if(++t.depth>t.recursionLimit)throw new Error(`cannot decode ${n.$typeName} from JSON: maximum recursion depth of ${t.recursionLimit} reached`);switch(typeof e){case"number":n.kind={case:"numberValue",value:e};break;case"string":n.kind={case:"stringValue",value:e};break;case"boolean":n.kind={case:"boolValue",value:e};break;case"object":if(e===null)n.kind={case:"nullValue",value:Bc.NULL_VALUE};else if(Array.isArray(e)){let a=ot(M0);k0(a,e,t),n.kind={case:"listValue",value:a}}else{let a=ot(b0);U0(a,e,t),n.kind={case:"structValue",value:a}}break;default:throw new Error(`cannot decode message ${n.$typeName} from JSON ${kt(e)}`)}return t.depth--,n}function k0(n,e,t){if(!Array.isArray(e))throw new Error(`cannot decode message ${n.$typeName} from JSON ${kt(e)}`);for(let a=0;a<e.length;a++){let i=ot(Up);Zp(i,e[a],t),n.values.push(i)}}function Os(n){let e=Se[n];return typeof e!="string"?n.toString():e[0].toLowerCase()+e.substring(1).replace(/[A-Z]/g,t=>"_"+t.toLowerCase())}var Xc;function G0(n){if(!Xc){Xc=new Map;for(let e of Object.values(Se))typeof e!="string"&&Xc.set(Os(e),e)}return Xc.get(n)}var Ue=class n extends Error{constructor(e,t=Se.Unknown,a,i,r){super(iE(e,t)),this.name="ConnectError",this.isWireError=!1,Object.setPrototypeOf(this,new.target.prototype),this.rawMessage=e,this.code=t,this.metadata=new Headers(a??{}),this.details=i??[],this.cause=r}static from(e,t=Se.Unknown){return e instanceof n?e:e instanceof Error?e.name=="AbortError"||e.name=="TimeoutError"?new n(e.message,Se.Canceled):new n(e.message,t,void 0,void 0,e):new n(String(e),t,void 0,void 0,e)}static[Symbol.hasInstance](e){return e instanceof Error?Object.getPrototypeOf(e)===n.prototype?!0:e.name==="ConnectError"&&"code"in e&&typeof e.code=="number"&&"metadata"in e&&"details"in e&&Array.isArray(e.details)&&"rawMessage"in e&&typeof e.rawMessage=="string"&&"cause"in e:!1}findDetails(e){let t=e.kind==="message"?{getMessage:i=>i===e.typeName?e:void 0}:e,a=[];for(let i of this.details){if("desc"in i){t.getMessage(i.desc.typeName)&&a.push(ot(i.desc,i.value));continue}let r=t.getMessage(i.type);if(r)try{a.push(Da(r,i.value))}catch{}}return a}};function iE(n,e){return n.length?`[${Os(e)}] ${n}`:`[${Os(e)}]`}function Kp(...n){let e=new Headers;for(let t of n)t.forEach((a,i)=>{e.append(i,a)});return e}function z0(n,e){let t={};for(let a of n.methods){let i=e(a);i!=null&&(t[a.localName]=i)}return t}var Yc=1;function V0(n,e,t=!1){if(e>n){let a=`message size is larger than configured readMaxBytes ${n}`;throw t&&(a=`message size ${e} is larger than configured readMaxBytes ${n}`),new Ue(a,Se.ResourceExhausted)}}function rE(n){return new Jp(n)}var Jp=class{constructor(e){this.readMaxBytes=e,this.header=new Uint8Array(5),this.headerView=new DataView(this.header.buffer),this.buf=[]}get byteLength(){return this.buf.reduce((e,t)=>e+t.byteLength,0)}decode(e){this.buf.push(e);let t=[];for(;;){let a=this.pop();if(!a)break;t.push(a)}return t}pop(){if(!(!this.env&&(this.env=this.head(),!this.env))&&this.cons(this.env.data)){let e=this.env;return this.env=void 0,e}}head(){if(!this.cons(this.header))return;let e=this.headerView.getUint8(0),t=this.headerView.getUint32(1);return V0(this.readMaxBytes,t,!0),{flags:e,data:new Uint8Array(t)}}cons(e){let t=e.byteLength;if(this.byteLength<t)return!1;let a=0;for(;a<t;){let i=this.buf.shift();i.byteLength>t-a?(e.set(i.subarray(0,t-a),a),this.buf.unshift(i.subarray(t-a)),a+=t-a):(e.set(i,a),a+=i.byteLength)}return!0}};function $p(n){let e,t=rE(4294967295);return new ReadableStream({start(){e=n.getReader()},async pull(a){let i=!1;for(;!i;){let r=await e.read();if(r.done)t.byteLength>0&&a.error(new Ue("protocol error: incomplete envelope",Se.Internal)),a.close();else for(let s of t.decode(r.value))a.enqueue(s),i=!0}}})}function jp(n,e){let t=new Uint8Array(e.length+5);t.set(e,5);let a=new DataView(t.buffer,t.byteOffset,t.byteLength);return a.setUint8(0,n),a.setUint32(1,e.length),t}var sE=function(n){if(!Symbol.asyncIterator)throw new TypeError("Symbol.asyncIterator is not defined.");var e=n[Symbol.asyncIterator],t;return e?e.call(n):(n=typeof __values=="function"?__values(n):n[Symbol.iterator](),t={},a("next"),a("throw"),a("return"),t[Symbol.asyncIterator]=function(){return this},t);function a(r){t[r]=n[r]&&function(s){return new Promise(function(o,l){s=n[r](s),i(o,l,s.done,s.value)})}}function i(r,s,o,l){Promise.resolve(l).then(function(u){r({value:u,done:o})},s)}},ml=function(n){return this instanceof ml?(this.v=n,this):new ml(n)},oE=function(n,e,t){if(!Symbol.asyncIterator)throw new TypeError("Symbol.asyncIterator is not defined.");var a=t.apply(n,e||[]),i,r=[];return i=Object.create((typeof AsyncIterator=="function"?AsyncIterator:Object).prototype),o("next"),o("throw"),o("return",s),i[Symbol.asyncIterator]=function(){return this},i;function s(f){return function(p){return Promise.resolve(p).then(f,d)}}function o(f,p){a[f]&&(i[f]=function(y){return new Promise(function(m,g){r.push([f,y,m,g])>1||l(f,y)})},p&&(i[f]=p(i[f])))}function l(f,p){try{u(a[f](p))}catch(y){h(r[0][3],y)}}function u(f){f.value instanceof ml?Promise.resolve(f.value.v).then(c,d):h(r[0][2],f)}function c(f){l("next",f)}function d(f){l("throw",f)}function h(f,p){f(p),r.shift(),r.length&&l(r[0][0],r[0][1])}},lE=function(n){var e,t;return e={},a("next"),a("throw",function(i){throw i}),a("return"),e[Symbol.iterator]=function(){return this},e;function a(i,r){e[i]=n[i]?function(s){return(t=!t)?{value:ml(n[i](s)),done:!1}:r?r(s):s}:r}};function H0(n){return oE(this,arguments,function*(){yield ml(yield*lE(sE(n)))})}var W0=function(n){if(!Symbol.asyncIterator)throw new TypeError("Symbol.asyncIterator is not defined.");var e=n[Symbol.asyncIterator],t;return e?e.call(n):(n=typeof __values=="function"?__values(n):n[Symbol.iterator](),t={},a("next"),a("throw"),a("return"),t[Symbol.asyncIterator]=function(){return this},t);function a(r){t[r]=n[r]&&function(s){return new Promise(function(o,l){s=n[r](s),i(o,l,s.done,s.value)})}}function i(r,s,o,l){Promise.resolve(l).then(function(u){r({value:u,done:o})},s)}},Bs=function(n){return this instanceof Bs?(this.v=n,this):new Bs(n)},uE=function(n){var e,t;return e={},a("next"),a("throw",function(i){throw i}),a("return"),e[Symbol.iterator]=function(){return this},e;function a(i,r){e[i]=n[i]?function(s){return(t=!t)?{value:Bs(n[i](s)),done:!1}:r?r(s):s}:r}},cE=function(n,e,t){if(!Symbol.asyncIterator)throw new TypeError("Symbol.asyncIterator is not defined.");var a=t.apply(n,e||[]),i,r=[];return i=Object.create((typeof AsyncIterator=="function"?AsyncIterator:Object).prototype),o("next"),o("throw"),o("return",s),i[Symbol.asyncIterator]=function(){return this},i;function s(f){return function(p){return Promise.resolve(p).then(f,d)}}function o(f,p){a[f]&&(i[f]=function(y){return new Promise(function(m,g){r.push([f,y,m,g])>1||l(f,y)})},p&&(i[f]=p(i[f])))}function l(f,p){try{u(a[f](p))}catch(y){h(r[0][3],y)}}function u(f){f.value instanceof Bs?Promise.resolve(f.value.v).then(c,d):h(r[0][2],f)}function c(f){l("next",f)}function d(f){l("throw",f)}function h(f,p){f(p),r.shift(),r.length&&l(r[0][0],r[0][1])}};function ar(n,e){return z0(n,t=>{switch(t.methodKind){case"unary":return dE(e,t);case"server_streaming":return fE(e,t);case"client_streaming":return hE(e,t);case"bidi_streaming":return pE(e,t);default:return null}})}function dE(n,e){return async(t,a)=>{var i,r;let s=await n.unary(e,a?.signal,a?.timeoutMs,a?.headers,t,a?.contextValues);return(i=a?.onHeader)===null||i===void 0||i.call(a,s.header),(r=a?.onTrailer)===null||r===void 0||r.call(a,s.trailer),s.message}}function fE(n,e){return(t,a)=>q0(n.stream(e,a?.signal,a?.timeoutMs,a?.headers,H0([t]),a?.contextValues),a)}function hE(n,e){return async(t,a)=>{var i,r,s,o,l,u;let c=await n.stream(e,a?.signal,a?.timeoutMs,a?.headers,t,a?.contextValues);(l=a?.onHeader)===null||l===void 0||l.call(a,c.header);let d,h=0;try{for(var f=!0,p=W0(c.message),y;y=await p.next(),i=y.done,!i;f=!0)o=y.value,f=!1,d=o,h++}catch(m){r={error:m}}finally{try{!f&&!i&&(s=p.return)&&await s.call(p)}finally{if(r)throw r.error}}if(!d)throw new Ue("protocol error: missing response message",Se.Unimplemented);if(h>1)throw new Ue("protocol error: received extra messages for client streaming method",Se.Unimplemented);return(u=a?.onTrailer)===null||u===void 0||u.call(a,c.trailer),d}}function pE(n,e){return(t,a)=>q0(n.stream(e,a?.signal,a?.timeoutMs,a?.headers,t,a?.contextValues),a)}function q0(n,e){return(function(){return cE(this,arguments,function*(){var t,a;let i=yield Bs(n);(t=e?.onHeader)===null||t===void 0||t.call(e,i.header),yield Bs(yield*uE(W0(i.message))),(a=e?.onTrailer)===null||a===void 0||a.call(e,i.trailer)})})()}function Qp(...n){let e=new AbortController,t=n.filter(i=>i!==void 0).concat(e.signal);for(let i of t){if(i.aborted){a.apply(i);break}i.addEventListener("abort",a)}function a(){e.signal.aborted||e.abort(Ya(this));for(let i of t)i.removeEventListener("abort",a)}return e}function em(n){let e=new AbortController,t=()=>{e.abort(new Ue("the operation timed out",Se.DeadlineExceeded))},a=2147483647,i;return n!==void 0&&n<=a&&(n<=0?t():i=setTimeout(t,n)),{signal:e.signal,cleanup:()=>clearTimeout(i)}}function Ya(n){if(!n.aborted)return;if(n.reason!==void 0)return n.reason;let e=new Error("This operation was aborted");return e.name="AbortError",e}function X0(n,e,t){return new Promise((a,i)=>{let r=()=>a(t());e.aborted?r():e.addEventListener("abort",r),n.finally(()=>e.removeEventListener("abort",r)).then(a,i)})}function Us(){return{get(n){return n.id in this?this[n.id]:n.defaultValue},set(n,e){return this[n.id]=e,this},delete(n){return delete this[n.id],this}}}var Y0="Grpc-Encoding",Z0="Grpc-Accept-Encoding",K0="Grpc-Timeout",J0="Grpc-Status",$0="Grpc-Message",j0="Grpc-Status-Details-Bin";var Ii="Content-Type",Zc="Content-Length",qr="Content-Encoding",Kc="Connect-Content-Encoding",gl="Accept-Encoding",tm="Connect-Accept-Encoding",Jc="Connect-Timeout-Ms",ks="Connect-Protocol-Version",Q0="Date",eS="Host",tS="Trailer",xl="User-Agent",nS="Trailer-";var mE=new Set([Ii,Zc,qr,eS,xl,tS,Q0,gl,nS,Kc,tm,Jc,ks,Y0,Z0,K0,J0,$0,j0].map(n=>n.toLowerCase()));function aS(n,e){e.forEach((t,a)=>{mE.has(a.toLowerCase())||n.append(a,t)})}function Gs(n,e){return n.toString().replace(/\/?$/,`/${e.parent.typeName}/${e.name}`)}function nm(n,e){return ot(n,e)}function iS(n,e){function t(a){return a.done===!0?a:{done:a.done,value:nm(n,a.value)}}return{[Symbol.asyncIterator](){let a=e[Symbol.asyncIterator](),i={next:()=>a.next().then(t)};return a.throw!==void 0&&(i.throw=r=>a.throw(r).then(t)),a.return!==void 0&&(i.return=r=>a.return(r).then(t)),i}}}function am(n,e){if(!e)return n;for(let t of e.concat().reverse())n=t(n);return n}function zs(n){var e;let t=Object.assign({},n);return(e=t.ignoreUnknownFields)!==null&&e!==void 0||(t.ignoreUnknownFields=!0),t}function $c(n,e,t,a){let i=e?rS(n.input,a):sS(n.input,t);return{parse:(e?rS(n.output,a):sS(n.output,t)).parse,serialize:i.serialize}}function rS(n,e){return{parse(t){try{return Da(n,t,e)}catch(a){let i=a instanceof Error?a.message:String(a);throw new Ue(`parse binary: ${i}`,Se.Internal)}},serialize(t){try{return bi(n,t,e)}catch(a){let i=a instanceof Error?a.message:String(a);throw new Ue(`serialize binary: ${i}`,Se.Internal)}}}}function sS(n,e){var t,a;let i=(t=e?.textEncoder)!==null&&t!==void 0?t:new TextEncoder,r=(a=e?.textDecoder)!==null&&a!==void 0?a:new TextDecoder,s=zs(e);return{parse(o){try{let l=r.decode(o);return qc(n,l,s)}catch(l){throw Ue.from(l,Se.InvalidArgument)}},serialize(o){try{let l=wi(n,o,s);return i.encode(l)}catch(l){throw Ue.from(l,Se.Internal)}}}}var gE=/^application\/(connect\+)?(?:(json)(?:; ?charset=utf-?8)?|(proto))$/i;var oS="application/proto",lS="application/json",uS="application/connect+proto",cS="application/connect+json";function dS(n){let e=n?.match(gE);if(!e)return;let t=!!e[1],a=!!e[3];return{stream:t,binary:a}}var xE=function(n,e){var t={};for(var a in n)Object.prototype.hasOwnProperty.call(n,a)&&e.indexOf(a)<0&&(t[a]=n[a]);if(n!=null&&typeof Object.getOwnPropertySymbols=="function")for(var i=0,a=Object.getOwnPropertySymbols(n);i<a.length;i++)e.indexOf(a[i])<0&&Object.prototype.propertyIsEnumerable.call(n,a[i])&&(t[a[i]]=n[a[i]]);return t};function yl(n,e,t){var a;if(e&&new Headers(e).forEach((o,l)=>t.metadata.append(l,o)),typeof n!="object"||n==null||Array.isArray(n))throw t;let i=t.code;"code"in n&&typeof n.code=="string"&&(i=(a=G0(n.code))!==null&&a!==void 0?a:i);let r=n.message;if(r!=null&&typeof r!="string")throw t;let s=new Ue(r??"",i,e);if(s.isWireError=!0,"details"in n&&Array.isArray(n.details))for(let o of n.details){if(o===null||typeof o!="object"||Array.isArray(o)||typeof o.type!="string"||typeof o.value!="string")throw t;try{s.details.push({type:o.type,value:Cs(o.value),debug:o.debug})}catch{throw t}}return s}function im(n,e){let t={code:Os(n.code)};return n.rawMessage.length>0&&(t.message=n.rawMessage),n.details.length>0&&(t.details=n.details.map(a=>{if("desc"in a){let i=ot(a.desc,a.value),r={type:a.desc.typeName,value:bi(a.desc,i)};try{r.debug=Ds(a.desc,i,e)}catch{}return r}return a}).map(a=>{var{value:i}=a,r=xE(a,["value"]);return Object.assign(Object.assign({},r),{value:Ts(i,"std_raw")})})),t}var jc=2;function _l(n){let e=new Ue("invalid end stream",Se.Unknown),t;try{t=JSON.parse(typeof n=="string"?n:new TextDecoder().decode(n))}catch{throw e}if(typeof t!="object"||t==null||Array.isArray(t))throw e;let a=new Headers;if("metadata"in t){if(typeof t.metadata!="object"||t.metadata==null||Array.isArray(t.metadata))throw e;for(let[r,s]of Object.entries(t.metadata)){if(!Array.isArray(s)||s.some(o=>typeof o!="string"))throw e;for(let o of s)a.append(r,o)}}let i="error"in t&&t.error!=null?yl(t.error,a,e):void 0;return{metadata:a,error:i}}function rm(n,e,t){let a={};e!==void 0&&(a.error=im(e,t),e.isWireError||aS(n,e.metadata));let i=!1,r={};return n.forEach((s,o)=>{i=!0,r[o]=[s]}),i&&(a.metadata=r),a}function fS(n){switch(n){case 400:return Se.Internal;case 401:return Se.Unauthenticated;case 403:return Se.PermissionDenied;case 404:return Se.Unimplemented;case 429:return Se.Unavailable;case 502:return Se.Unavailable;case 503:return Se.Unavailable;case 504:return Se.Unavailable;default:return Se.Unknown}}function Qc(n){let e=new Headers,t=new Headers;return n.forEach((a,i)=>{i.toLowerCase().startsWith("trailer-")?t.append(i.substring(8),a):e.append(i,a)}),[e,t]}var ed="1";function td(n,e,t,a,i){let r=new Headers(a??{});return t!==void 0&&r.set(Jc,`${t}`),r.set(Ii,n=="unary"?e?oS:lS:e?uS:cS),r.set(ks,ed),!r.has(xl)&&i&&r.set(xl,"connect-es/2.4.1"),r}function nd(n,e,t,a){let i=a.get(Ii),r=dS(i);if(t!==200){let o=new Ue(`HTTP ${t}`,fS(t),a);if(n=="unary"&&r&&!r.binary)return{isUnaryError:!0,unaryError:o};throw o}let s={binary:e,stream:n!=="unary"};if(r?.binary!==s.binary||r.stream!==s.stream)throw new Ue(`unsupported content type ${i}`,r===void 0?Se.Unknown:Se.Internal,a);return{isUnaryError:!1}}var hS="application/";function yE(n,e){return e?Ts(n,"url"):encodeURIComponent(new TextDecoder().decode(n))}function sm(n,e,t){let a=`?connect=v${ed}`,i="",r=n.header.get(qr);r!==null&&r!=="identity"&&(i="&compression="+encodeURIComponent(r),t=!0),t&&(a+="&base64=1"),a+=i;let s=n.header.get(Ii);s?.indexOf(hS)===0&&(a+="&encoding="+encodeURIComponent(s.slice(hS.length))),a+="&message="+yE(e,t);let o=n.url+a,l=new Headers(n.header);for(let u of[ks,Ii,Zc,qr,gl])l.delete(u);return Object.assign(Object.assign({},n),{requestMethod:"GET",url:o,header:l})}function om(n){let e=am(n.next,n.interceptors),[t,a,i]=pS(n),r=Object.assign(Object.assign({},n.req),{message:nm(n.req.method.input,n.req.message),signal:t});return e(r).then(s=>(i(),s),a)}function Sl(n){let[e,t,a]=pS(n),i=!1,r=new Promise(l=>{e.aborted?l():e.addEventListener("abort",()=>l())});r.then(()=>{var l,u;let c=n.req.message[Symbol.asyncIterator]();if(!i){let d=Ue.from(Ya(e),Se.Canceled);(l=c.throw)===null||l===void 0||l.call(c,d).catch(()=>{})}(u=c.return)===null||u===void 0||u.call(c).catch(()=>{})});let s=am(async l=>{let u=await n.next(l),c=u.message[Symbol.asyncIterator]();return r.then(()=>{var d;return(d=c.return)===null||d===void 0?void 0:d.call(c).catch(()=>{})}),Object.assign(Object.assign({},u),{message:{[Symbol.asyncIterator]:()=>({next:async()=>{let d=e.aborted?void 0:await X0(c.next(),e,()=>{});return d!==void 0?d:i?{done:!0,value:void 0}:t(Ya(e))}})}})},n.interceptors),o=Object.assign(Object.assign({},n.req),{message:iS(n.req.method.input,n.req.message),signal:e});return s(o).then(l=>{let u=l.message[Symbol.asyncIterator](),c=r.then(async()=>{try{for(;(await u.next()).done!==!0;);}catch{}});return Object.assign(Object.assign({},l),{message:{[Symbol.asyncIterator]:()=>({async next(){if(e.aborted)return await c,i?{done:!0,value:void 0}:t(Ya(e));try{let d=await u.next();return d.done===!0&&(i=!0,a()),d}catch(d){return t(d)}},async return(d){return e.aborted||(i=!0,a()),await c,{done:!0,value:d}},async throw(d){if(i)throw Ue.from(d);try{return await t(d)}finally{await c}}})}})},t)}function pS(n){let{signal:e,cleanup:t}=em(n.timeoutMs),a=Qp(n.signal,e);return[a.signal,function(r){let s=a.signal.aborted?Ue.from(Ya(a.signal),Se.Canceled):Ue.from(r);return a.abort(s),t(),Promise.reject(s)},function(){t(),a.abort()}]}var vl=function(n){return this instanceof vl?(this.v=n,this):new vl(n)},_E=function(n,e,t){if(!Symbol.asyncIterator)throw new TypeError("Symbol.asyncIterator is not defined.");var a=t.apply(n,e||[]),i,r=[];return i=Object.create((typeof AsyncIterator=="function"?AsyncIterator:Object).prototype),o("next"),o("throw"),o("return",s),i[Symbol.asyncIterator]=function(){return this},i;function s(f){return function(p){return Promise.resolve(p).then(f,d)}}function o(f,p){a[f]&&(i[f]=function(y){return new Promise(function(m,g){r.push([f,y,m,g])>1||l(f,y)})},p&&(i[f]=p(i[f])))}function l(f,p){try{u(a[f](p))}catch(y){h(r[0][3],y)}}function u(f){f.value instanceof vl?Promise.resolve(f.value.v).then(c,d):h(r[0][2],f)}function c(f){l("next",f)}function d(f){l("throw",f)}function h(f,p){f(p),r.shift(),r.length&&l(r[0][0],r[0][1])}},mS={redirect:"error"};async function gS(n,e,t,a,i,r,s){var o;let l=(o=n.useBinaryFormat)!==null&&o!==void 0?o:!1,{serialize:u,parse:c}=$c(e,l,n.jsonOptions,n.binaryOptions);return await om({interceptors:n.interceptors,signal:t,timeoutMs:a,req:{stream:!1,service:e.parent,method:e,requestMethod:"POST",url:Gs(n.baseUrl,e),header:td(e.methodKind,l,a,i,!1),contextValues:s??Us(),message:r},next:async d=>{var h;let f=n.useHttpGet===!0&&e.idempotency===Dc.NO_SIDE_EFFECTS,p=null;f?d=sm(d,u(d.message),l):p=u(d.message);let m=await((h=n.fetch)!==null&&h!==void 0?h:globalThis.fetch)(d.url,Object.assign(Object.assign({},mS),{method:d.requestMethod,headers:d.header,signal:d.signal,body:p})),{isUnaryError:g,unaryError:v}=nd(e.methodKind,l,m.status,m.headers);if(g)throw yl(await m.json(),Kp(...Qc(m.headers)),v);let[A,M]=Qc(m.headers);return{stream:!1,service:e.parent,method:e,header:A,message:l?c(new Uint8Array(await m.arrayBuffer())):nr(e.output,await m.json(),zs(n.jsonOptions)),trailer:M}}})}async function xS(n,e,t,a,i,r,s){var o;let l=(o=n.useBinaryFormat)!==null&&o!==void 0?o:!1;return await Sl({interceptors:n.interceptors,timeoutMs:a,signal:t,req:{stream:!0,service:e.parent,method:e,requestMethod:"POST",url:Gs(n.baseUrl,e),header:td(e.methodKind,l,a,i,!1),contextValues:s??Us(),message:r},next:u=>SE(n,e,u)})}async function SE(n,e,t){var a,i;let r=(a=n.useBinaryFormat)!==null&&a!==void 0?a:!1,{serialize:s,parse:o}=$c(e,r,n.jsonOptions,n.binaryOptions),u=await((i=n.fetch)!==null&&i!==void 0?i:globalThis.fetch)(t.url,Object.assign(Object.assign({},mS),{method:t.requestMethod,headers:t.header,signal:t.signal,body:await vE(t.message,s)}));if(nd(e.methodKind,r,u.status,u.headers),u.body===null)throw"missing response body";let c=new Headers;return Object.assign(Object.assign({},t),{header:u.headers,trailer:c,message:bE(u.body,u.headers,c,o)})}async function vE(n,e){let t=await n[Symbol.asyncIterator]().next();if(t.done==!0)throw"missing request message";return jp(0,e(t.value))}function bE(n,e,t,a){return _E(this,arguments,function*(){let r=$p(n).getReader(),s=!1;for(;;){let o=yield vl(r.read());if(o.done)break;let{flags:l,data:u}=o.value;if((l&Yc)===Yc)throw new Ue("protocol error: received unsupported compressed output",Se.Internal);if((l&jc)===jc){s=!0;let c=_l(u);if(c.error){let d=c.error;throw e.forEach((h,f)=>{d.metadata.append(f,h)}),d}c.metadata.forEach((d,h)=>t.set(h,d));continue}yield yield vl(a(u))}if(!s)throw"missing EndStreamResponse"})}function In(n,e,t=Se.Internal){return new Ue(`protocol error: ${n}`,t,void 0,void 0,e)}function yS(n){return JSON.stringify([...n])}function _S(n){try{let e=JSON.parse(n);if(!Array.isArray(e))throw new Error("must be an array");let t=new Headers;for(let[a,i]of e.entries()){let[r,...s]=Array.isArray(i)?i:[];if(typeof r!="string"||!s.every(o=>typeof o=="string"))throw new Error(`entry ${a} must be an array of strings`);if(!ME.test(r))throw new Error(`key "${r}" must be a lowercase HTTP header name`);if(t.has(r))throw new Error(`key "${r}" is repeated`);if(s.length===0)throw new Error(`key "${r}" has no value`);for(let o of s){if(!SS.test(o))throw new Error(`key "${r}" value must be an ASCII HTTP header value`);t.append(r,o)}}return t}catch(e){throw In(`invalid metadata: ${e.message}`)}}function lm(n){for(let[e,t]of n){if(LE.test(e))throw new Ue(`header "${e}" is reserved, and cannot be sent as metadata`,Se.Internal);if(!SS.test(t))throw new Ue(`header "${e}" must have an ASCII HTTP header value`,Se.Internal)}}var ME=/^[a-z\d_!#$%&'*+.^`|~-]+$/,SS=/^[\t\x20-\x7e]*$/,LE=new RegExp("^(accept-charset|accept-encoding|access-control-request-headers|access-control-request-method|connection|content-length|cookie|cookie2|date|dnt|expect|host|keep-alive|origin|referer|set-cookie|te|trailer|transfer-encoding|upgrade|via|x-http-method|x-http-method-override|x-method-override|proxy-.*|sec-.*|connect-.*|content-type|content-encoding)$");var um="B",cm="M",dm="S",fm="C";function ad({marker:n,payload:e}){if(typeof e=="string")return n+e;let t=new Uint8Array(e.length+1);return t[0]=n.charCodeAt(0),t.set(e,1),t}function wE(n){if(n.length===0)throw In("empty message carries no marker");let e=typeof n=="string",t=e?n[0]:String.fromCharCode(n[0]);switch(t){case um:return{marker:t,payload:e?n.slice(1):n.subarray(1)};case cm:case dm:case fm:if(!e)throw In(`${t} message must be sent in a text frame`);return{marker:t,payload:n.slice(1)};default:throw In(`unknown marker "${t}"`)}}function hm(n,e,t){switch(n.type){case"metadata":return ad({marker:cm,payload:yS(n.value)});case"body":try{return ad({marker:um,payload:t.useBinaryFormat?bi(e,n.value,t.binaryOptions):wi(e,n.value,t.jsonOptions)})}catch(a){throw Ue.from(a,Se.Internal)}case"end":{if(n.value===void 0)return ad({marker:fm,payload:""});let{metadata:a,error:i}=n.value,r=rm(a,i,t.jsonOptions);return ad({marker:dm,payload:JSON.stringify(r)})}}}function pm(n,e,t){let{marker:a,payload:i}=wE(n);switch(a){case um:{let r=typeof i!="string";if(r!==t.useBinaryFormat)throw In(`B message must be sent in a ${t.useBinaryFormat?"binary":"text"} frame`);try{return{type:"body",value:r?Da(e,i,t.binaryOptions):qc(e,i,zs(t.jsonOptions))}}catch(s){throw In("B message has an invalid payload",s,Se.InvalidArgument)}}case cm:return{type:"metadata",value:_S(i)};case dm:try{return{type:"end",value:_l(i)}}catch(r){throw In("S message has an invalid payload",r)}case fm:if(i!=="")throw In("C message has a payload");return{type:"end",value:void 0}}}var mm="connect-timeout-ms";var gm="connectrpc.1+proto",xm="connectrpc.1+json";function vS(){let n=[],e={done:!0,value:void 0},t=!1,a;return{push(i){if(!t){if(a!==void 0){a({done:!1,value:i}),a=void 0;return}n.push(i)}},end(){t=!0,a?.(e)},next(){return n.length>0?Promise.resolve({done:!1,value:n.shift()}):t?Promise.resolve(e):new Promise(i=>{a=i})}}}var EE=function(n){if(!Symbol.asyncIterator)throw new TypeError("Symbol.asyncIterator is not defined.");var e=n[Symbol.asyncIterator],t;return e?e.call(n):(n=typeof __values=="function"?__values(n):n[Symbol.iterator](),t={},a("next"),a("throw"),a("return"),t[Symbol.asyncIterator]=function(){return this},t);function a(r){t[r]=n[r]&&function(s){return new Promise(function(o,l){s=n[r](s),i(o,l,s.done,s.value)})}}function i(r,s,o,l){Promise.resolve(l).then(function(u){r({value:u,done:o})},s)}},Hs=function(n){return this instanceof Hs?(this.v=n,this):new Hs(n)},CE=function(n,e,t){if(!Symbol.asyncIterator)throw new TypeError("Symbol.asyncIterator is not defined.");var a=t.apply(n,e||[]),i,r=[];return i=Object.create((typeof AsyncIterator=="function"?AsyncIterator:Object).prototype),o("next"),o("throw"),o("return",s),i[Symbol.asyncIterator]=function(){return this},i;function s(f){return function(p){return Promise.resolve(p).then(f,d)}}function o(f,p){a[f]&&(i[f]=function(y){return new Promise(function(m,g){r.push([f,y,m,g])>1||l(f,y)})},p&&(i[f]=p(i[f])))}function l(f,p){try{u(a[f](p))}catch(y){h(r[0][3],y)}}function u(f){f.value instanceof Hs?Promise.resolve(f.value.v).then(c,d):h(r[0][2],f)}function c(f){l("next",f)}function d(f){l("throw",f)}function h(f,p){f(p),r.shift(),r.length&&l(r[0][0],r[0][1])}};async function MS(n,e,t,a,i,r,s){return await Sl({interceptors:n.interceptors,timeoutMs:a,signal:t,req:{stream:!0,service:e.parent,method:e,requestMethod:"GET",url:TE(n.baseUrl,e,a),header:new Headers(i),contextValues:s??Us(),message:r},next:o=>RE(n,e,o)})}function TE(n,e,t){var a,i,r;let s;try{s=new URL(n||"/",(i=(a=globalThis.document)===null||a===void 0?void 0:a.baseURI)!==null&&i!==void 0?i:(r=globalThis.location)===null||r===void 0?void 0:r.href)}catch{throw new Ue(`cannot resolve base URL "${n}"`,Se.Internal)}switch(s.protocol){case"http:":s.protocol="ws:";break;case"https:":s.protocol="wss:";break;default:throw new Ue(`base URL scheme "${s.protocol}" must be http or https`,Se.Internal)}return s.pathname=Gs(s.pathname,e),s.hash="",t!==void 0&&s.searchParams.set(mm,`${t}`),s.toString()}async function RE(n,e,t){var a;let i=new Headers(t.header);lm(i);let r={jsonOptions:n.jsonOptions,binaryOptions:n.binaryOptions,useBinaryFormat:(a=n.useBinaryFormat)!==null&&a!==void 0?a:!1},s=r.useBinaryFormat?gm:xm;t.signal.throwIfAborted();let o=new WebSocket(t.url,[s]);o.binaryType="arraybuffer";let l=vS();function u(w,b){l.end();let{read:x}=new TextEncoder().encodeInto(b??"",new Uint8Array(123));o.close(w,b?.slice(0,x))}t.signal.addEventListener("abort",()=>u(1e3),{once:!0});let c=new Promise(w=>{o.addEventListener("close",b=>{l.end(),w(b.code)})}),d=!1;o.addEventListener("error",()=>{d=!0,l.end()});let h=!1;if(o.addEventListener("message",w=>{d||(h||(h=typeof w.data=="string"&&w.data[0]==="S"),l.push(typeof w.data=="string"?w.data:new Uint8Array(w.data)))}),await new Promise((w,b)=>{o.addEventListener("open",()=>w()),t.signal.addEventListener("abort",()=>b(Ya(t.signal)),{once:!0}),c.then(()=>b(new Ue("WebSocket connection failed: check that the server supports WebSocket for Connect and allows this origin",Se.Unavailable)))}),o.protocol!==s){let w=In(`unexpected subprotocol "${o.protocol}"`);throw u(3102,w.rawMessage),w}let f;function p(w){!t.signal.aborted&&!h&&o.send(hm(w,e.input,r))}async function y(){var w,b,x,L;try{p({type:"metadata",value:i});try{for(var O=!0,C=EE(t.message),B;B=await C.next(),w=B.done,!w;O=!0)L=B.value,O=!1,p({type:"body",value:L})}catch(z){b={error:z}}finally{try{!O&&!w&&(x=C.return)&&await x.call(C)}finally{if(b)throw b.error}}p({type:"end",value:void 0})}catch(z){if(h)return;f=Ue.from(z),u(3102,f.rawMessage)}}y();let m=new Headers;async function g(){try{let w=await l.next();if(w.done!==!0)return pm(w.value,e.output,r)}catch(w){let b=Ue.from(w);throw u(3102,b.rawMessage),b}throw t.signal.aborted?Ue.from(Ya(t.signal),Se.Canceled):f??PE(await c)}let v=await g();if(v.type!=="metadata"){let w=In("first message is not metadata");throw u(3102,w.rawMessage),w}let A=v.value;function M(){return CE(this,arguments,function*(){let b=yield Hs(g()),x=0;for(;b.type==="body";){if(e.methodKind==="client_streaming"&&++x>1){let C=In("received extra messages for client streaming method",void 0,Se.Unimplemented);throw u(3102,C.rawMessage),C}yield yield Hs(b.value),b=yield Hs(g())}if(b.type!=="end"||b.value===void 0){let C=In(`unexpected ${b.type==="metadata"?"M":"C"} message`);throw u(3102,C.rawMessage),C}u(1e3);let{error:L,metadata:O}=b.value;if(L!==void 0)throw A.forEach((C,B)=>{L.metadata.append(B,C)}),L;O.forEach((C,B)=>{m.append(B,C)})})}return Object.assign(Object.assign({},t),{header:A,trailer:m,message:M()})}function PE(n){let e;switch(n){case 1009:e=Se.ResourceExhausted;break;case 1007:e=Se.Internal;break;default:e=Se.Unavailable}return new Ue(`connection closed with code ${n} before the end of the stream`,e)}function _m(n){return{async unary(e,t,a,i,r,s){return await gS(n,e,t,ym(n,a),i,r,s)},async stream(e,t,a,i,r,s){return e.methodKind==="server_streaming"?await xS(n,e,t,ym(n,a),i,r,s):await MS(n,e,t,ym(n,a),i,r,s)}}}function ym(n,e){return e===void 0?n.defaultTimeoutMs:e<=0?void 0:e}var RS,Hn,LS,Sm=Object.is,id=0,PS=[],rd=[],hn=nt,wS=hn.__r,IS=hn.diffed,AS=hn.__c,ES=hn.unmount;function sd(n){var e=RS++;hn.__h&&hn.__h(Hn,e,id||n),id=0;var t=Hn.__H||(Hn.__H={__:[],__h:[]});return t.__[e]||(t.__[e]={})}function Xr(n){return id=1,DE(OS,n)}function DE(n,e,t){var a,i=sd(2);return i.t=n,i.__c||(i.__=[t?t(e):OS(void 0,e),function(r){var s=(i.__N||i.__)[0],o=i.t(s,r);Sm(s,o)||(i.__N=[o,i.__[1]],i.__c.setState({}))}],i.__c=Hn,Hn.__f||(Hn.__f=!0,Hn.shouldComponentUpdate=(a=Hn.shouldComponentUpdate,function(r,s,o){var l=this.__H;if(!l)return!0;var u=!1,c=this.props!=r;if(l.__.some(function(h){h.__N&&(u=!0,Sm(h.__[0],h.__N[0])||(c=!0))}),a){var d=a.call(this,r,s,o);return u?d||c:d}return!u||c}))),i.__}function Ml(n,e){var t=sd(4);!hn.__s&&FS(t.__H,e)&&(t.__P=!1,t.__=n,t.u=e,Hn.__h.push(t))}function Ws(n){return id=5,Ll(function(){return{current:n}},[])}function Ll(n,e){var t=sd(7);return FS(t.__H,e)&&(t.__=n(),t.__H=e),t.__}function DS(n){var e=Hn.context[n.__c],t=sd(9);return t.c=n,e?(t.__==null&&(t.__=!0,e.sub(Hn)),e.props.value):n.__}function NS(n){for(var e,t=[],a=function(){try{bl(e)}catch(i){n?hn.__e(i,{__:(e=e.__P)&&e.__v}):(e.__c=function(){throw i},t.push(e))}};e=rd.shift();)a();rd=t}function NE(){var n;do for(NS(1);n=PS.shift();){var e=n.__H;if(n.__P&&e)try{e.__h.some(bl),e.__h.some(vm),e.__h=[]}catch(t){e.__h=[],hn.__e(t,n.__v)}}while(rd.length)}hn.__k=NS,hn.__r=function(n){wS&&wS(n);var e=n.__c,t=e.__H;t&&(Hn==e?e.__h=[]:(t.__h.some(bl),t.__h.some(vm)),t.__h=[],t.__.some(function(a){a.__N&&(a.__=a.__N),a.u=a.__N=void 0})),Hn=e,RS=0},hn.diffed=function(n){IS&&IS(n);var e=n.__c;e&&e.__H&&(e.__H.__h.length&&TS(PS.push(e)),e.__H.__.some(function(t){t.u&&(t.__H=t.u)})),Hn=null},hn.__c=function(n,e){e.some(function(t){try{t.__h.some(bl),t.__h=t.__h.filter(function(a){return!a.__||vm(a)})}catch(a){t.__h=[function(){throw a}]}}),AS&&AS(n,e)},hn.unmount=function(n){ES&&ES(n);var e,t,a=n.__c;a&&a.__H&&(a.__H.__.some(function(i){try{if(i.__P&&i.__c){if(t===void 0){for(t=n.__;t&&(!t.__c||!t.__c.__P);)t=t.__;t=t&&t.__c}i.__P=t,TS(rd.push(i))}else bl(i)}catch(r){e=r}}),a.__H=void 0,e&&hn.__e(e,a.__v))};var CS=typeof requestAnimationFrame=="function";function FE(n){var e=function(){clearTimeout(t),CS&&cancelAnimationFrame(a),setTimeout(n)},t=setTimeout(e,35),a=CS&&requestAnimationFrame(e)}function TS(n){n!=1&&LS==hn.requestAnimationFrame||((LS=hn.requestAnimationFrame)||FE)(NE)}function bl(n){var e=n.__c;typeof e=="function"&&(n.__c=void 0,e())}function vm(n){n.__c=n.__()}function FS(n,e){return!n||n.length!=e.length||e.some(function(t,a){return!Sm(t,n[a])})}function OS(n,e){return typeof e=="function"?e(n):e}var OE=Symbol.for("preact-signals");function cd(){if(Ai>1)Ai--;else{var n,e=!1;for((function(){var i=ld;for(ld=void 0;i!==void 0;){var r=i.S;if(r.v===i.v)for(var s=r.t;s!==void 0;s=s.x)s.i===i.i&&(s.i=r.i);i=i.o}})();Il!==void 0;){var t=Il;for(Il=void 0,od++;t!==void 0;){var a=t.u;if(t.u=void 0,t.f&=-3,!(8&t.f)&&US(t))try{t.c()}catch(i){e||(n=i,e=!0)}t=a}}if(od=0,Ai--,e)throw n}}function Za(n){if(Ai>0)return n();bm=++BE,Ai++;try{return n()}finally{cd()}}var wl,Et=void 0;function Ei(n){var e=Et,t=wl;Et=void 0,wl=void 0;try{return n()}finally{Et=e,wl=t}}var Il=void 0,Ai=0,od=0,BE=0,bm=0,ld=void 0,ud=0;function BS(n){if(Et!==void 0){var e=n.n;if(e===void 0||e.t!==Et)return e={i:0,S:n,p:Et.s,n:void 0,t:Et,e:void 0,x:void 0,r:e},Et.s!==void 0&&(Et.s.n=e),Et.s=e,n.n=e,32&Et.f&&n.S(e),e;if(e.i===-1)return e.i=0,e.n!==void 0&&(e.n.p=e.p,e.p!==void 0&&(e.p.n=e.n),e.p=Et.s,e.n=void 0,Et.s.n=e,Et.s=e),e}}function $t(n,e){this.v=n,this.i=0,this.n=void 0,this.t=void 0,this.l=0,this.W=e?.watched,this.Z=e?.unwatched,this.name=e?.name}$t.prototype.brand=OE;$t.prototype.h=function(){return!0};$t.prototype.S=function(n){var e=this,t=this.t;t!==n&&n.e===void 0&&(n.x=t,this.t=n,t!==void 0?t.e=n:Ei(function(){var a;(a=e.W)==null||a.call(e)}))};$t.prototype.U=function(n){var e=this;if(this.t!==void 0){var t=n.e,a=n.x;t!==void 0&&(t.x=a,n.e=void 0),a!==void 0&&(a.e=t,n.x=void 0),n===this.t&&(this.t=a,a===void 0&&Ei(function(){var i;(i=e.Z)==null||i.call(e)}))}};$t.prototype.subscribe=function(n){var e=this;return pn(function(){var t=e.value;Ei(function(){return n(t)})},{name:"sub"})};$t.prototype.valueOf=function(){return this.value};$t.prototype.toString=function(){return this.value+""};$t.prototype.toJSON=function(){return this.value};$t.prototype.peek=function(){var n=this;return Ei(function(){return n.value})};Object.defineProperty($t.prototype,"value",{get:function(){var n=BS(this);return n!==void 0&&(n.i=this.i),this.v},set:function(n){if(n!==this.v){if(od>100)throw new Error("Cycle detected");(function(t){Ai!==0&&od===0&&t.l!==bm&&(t.l=bm,ld={S:t,v:t.v,i:t.i,o:ld})})(this),this.v=n,this.i++,ud++,Ai++;try{for(var e=this.t;e!==void 0;e=e.x)e.t.N()}finally{cd()}}}});function Qe(n,e){return new $t(n,e)}function US(n){for(var e=n.s;e!==void 0;e=e.n)if(e.S.i!==e.i||!e.S.h()||e.S.i!==e.i)return!0;return!1}function kS(n){for(var e=n.s;e!==void 0;e=e.n){var t=e.S.n;if(t!==void 0&&(e.r=t),e.S.n=e,e.i=-1,e.n===void 0){n.s=e;break}}}function GS(n){for(var e=n.s,t=void 0;e!==void 0;){var a=e.p;e.i===-1?(e.S.U(e),a!==void 0&&(a.n=e.n),e.n!==void 0&&(e.n.p=a)):t=e,e.S.n=e.r,e.r!==void 0&&(e.r=void 0),e=a}n.s=t}function Yr(n,e){$t.call(this,void 0,e),this.x=n,this.s=void 0,this.g=ud-1,this.f=4}Yr.prototype=new $t;Yr.prototype.h=function(){if(this.f&=-3,1&this.f)return!1;if((36&this.f)==32||(this.f&=-5,this.g===ud))return!0;if(this.g=ud,this.f|=1,this.i>0&&!US(this))return this.f&=-2,!0;var n=Et;try{kS(this),Et=this;var e=this.x();(16&this.f||this.v!==e||this.i===0)&&(this.v=e,this.f&=-17,this.i++)}catch(t){this.v=t,this.f|=16,this.i++}return Et=n,GS(this),this.f&=-2,!0};Yr.prototype.S=function(n){if(this.t===void 0){this.f|=36;for(var e=this.s;e!==void 0;e=e.n)e.S.S(e)}$t.prototype.S.call(this,n)};Yr.prototype.U=function(n){if(this.t!==void 0&&($t.prototype.U.call(this,n),this.t===void 0)){this.f&=-33;for(var e=this.s;e!==void 0;e=e.n)e.S.U(e)}};Yr.prototype.N=function(){if(!(2&this.f)){this.f|=6;for(var n=this.t;n!==void 0;n=n.x)n.t.N()}};Object.defineProperty(Yr.prototype,"value",{get:function(){if(1&this.f)throw new Error("Cycle detected");var n=BS(this);if(this.h(),n!==void 0&&(n.i=this.i),16&this.f)throw this.v;return this.v}});function on(n,e){return new Yr(n,e)}function zS(n){var e=n.j;if(n.j=void 0,typeof e=="function"){Ai++;var t=Et;Et=void 0;try{e()}catch(a){throw n.x=void 0,n.f&=-2,n.f|=8,Mm(n),a}finally{Et=t,cd()}}}function Mm(n){for(var e=n.s;e!==void 0;e=e.n)e.S.U(e);n.s=void 0,zS(n)}function UE(n){if(Et!==this)throw new Error("Out-of-order effect");GS(this),Et=n,this.f&=-2;try{8&this.f&&Mm(this)}finally{cd()}}function qs(n,e){this.x=n,this.j=void 0,this.s=void 0,this.u=void 0,this.f=32,this.name=e?.name,wl&&wl.push(this)}qs.prototype.c=function(){var n=this.S();try{if(8&this.f||this.x===void 0)return;var e=this.x();typeof e=="function"&&(this.j=e)}finally{n()}};qs.prototype.S=function(){if(1&this.f)throw new Error("Cycle detected");this.f|=1,this.f&=-9,zS(this),kS(this),Ai++;var n=Et;return Et=this,UE.bind(this,n)};qs.prototype.N=function(){2&this.f||(this.f|=2,this.u=Il,Il=this)};qs.prototype.d=function(){this.x=void 0,this.f|=8,1&this.f||Mm(this)};qs.prototype.dispose=function(){this.d()};function pn(n,e){var t=new qs(n,e);try{t.c()}catch(i){throw t.d(),i}var a=t.d.bind(t);return a[Symbol.dispose]=a,a}var VS,fd,dd,GE=typeof window<"u"&&!!window.__PREACT_SIGNALS_DEVTOOLS__;var HS=[];pn(function(){VS=this.N})();function Zr(n,e){nt[n]=e.bind(null,nt[n]||function(){})}function Al(n){if(dd){var e=dd;dd=void 0,e()}dd=n&&n.S()}function WS(n){var e=this,t=n.data,a=Lm(t);a.name="ReactiveDom",a.value=t;var i=Ll(function(){for(var o=e,l=e.__v;l=l.__;)if(l.__c){l.__c.__$f|=4;break}var u=on(function(){var f=a.value.value;return f===0?0:f===!0?"":f||""}),c=on(function(){return!Array.isArray(u.value)&&!ep(u.value)}),d=pn(function(){if(this.N=qS,c.value){var f=u.value;o.__v&&o.__v.__e&&o.__v.__e.nodeType===3&&(o.__v.__e.data=f)}}),h=e.__$u.d;return e.__$u.d=function(){d(),h.call(this)},[c,u]},[]),r=i[0],s=i[1];return r.value?s.peek():s.value}WS.displayName="ReactiveTextNode";Object.defineProperties($t.prototype,{constructor:{configurable:!0,value:tr(Ln,null).constructor},type:{configurable:!0,value:WS},props:{configurable:!0,get:function(){var n=this;return{data:{get value(){return n.value}}}}},__b:{configurable:!0,value:1}});Zr("__b",function(n,e){if(Al(),fd=void 0,typeof e.type=="string"){var t,a=e.props;for(var i in a)if(i!=="children"){var r=a[i];r instanceof $t&&(t||(e.__np=t={}),t[i]=r,a[i]=r.peek())}}n(e)});Zr("__r",function(n,e){if(n(e),e.type!==Ln){Al();var t,a=e.__c;a&&(a.__$f&=-2,(t=a.__$u)===void 0&&(a.__$u=t=(function(i,r){var s;return pn(function(){s=this},{name:r}),s.c=i,s})((function(i){return function(){var r;GE&&((r=this.y)==null||r.call(this)),i.__$f|=1,i.setState({})}})(a),typeof e.type=="function"?e.type.displayName||e.type.name:""))),fd=a,Al(t)}});Zr("__e",function(n,e,t,a){Al(),fd=void 0,n(e,t,a)});Zr("diffed",function(n,e){Al(),fd=void 0;var t;if(typeof e.type=="string"&&(t=e.__e)){var a=e.__np,i=e.props,r=t.U;if(r)for(var s in r){var o=r[s];o===void 0||a&&s in a||(o.d(),r[s]=void 0)}if(a){r||(r={},t.U=r);for(var l in a){var u=r[l],c=a[l];u===void 0?(u=zE(t,l,c,i),r[l]=u):u.o(c,i)}}}n(e)});function zE(n,e,t,a){var i=e in n&&n.ownerSVGElement===void 0,r=Qe(t);return{o:function(s,o){r.value=s,a=o},d:pn(function(){this.N=qS;var s=r.value.value;a[e]!==s&&(a[e]=s,i?n[e]=s:s!=null&&(s!==!1||e[4]==="-")?n.setAttribute(e,s):n.removeAttribute(e))})}}Zr("unmount",function(n,e){if(typeof e.type=="string"){var t=e.__e;if(t){var a=t.U;if(a){t.U=void 0;for(var i in a){var r=a[i];r&&r.d()}}}var s=e.__np;if(s){var o=e.props;for(var l in s)o[l]=s[l]}e.__np=void 0}else{var u=e.__c;if(u){u.__$f|=8;var c=u.__$u;c&&(u.__$u=void 0,c.d());var d=u.__$m;if(d){u.__$m=void 0;for(var h;h=d.pop();)h[Symbol.dispose]&&h[Symbol.dispose]()}}}n(e)});Zr("__k",function(n){return Ei(n)});Zr("__h",function(n,e,t,a){a<3&&(e.__$f|=2),n(e,t,a)});Ls.prototype.shouldComponentUpdate=function(n,e){if(this.__R)return!0;var t=this.__$u,a=t&&t.s!==void 0;for(var i in e)return!0;if(this.__f||typeof this.u=="boolean"&&this.u===!0){var r=2&this.__$f;if(!(a||r||4&this.__$f)||1&this.__$f)return!0}else if(!(a||4&this.__$f)||3&this.__$f)return!0;for(var s in n)if(s!=="__source"&&n[s]!==this.props[s])return!0;for(var o in this.props)if(!(o in n))return!0;return!1};function Lm(n,e){return Ll(function(){return Qe(n,e)},[])}var VE=function(n){queueMicrotask(function(){queueMicrotask(n)})};function HE(){Za(function(){for(var n;n=HS.shift();)VS.call(n)})}function qS(){HS.push(this)===1&&(nt.requestAnimationFrame||VE)(HE)}var wm="boxsplitgen.key",Kr=Qe();function XS(n){sessionStorage.setItem(wm,n),Kr.value?.answered.resolve(),Kr.value=void 0}var Im=(n,e)=>n instanceof Ue&&n.code===e,WE=n=>async e=>{for(;;){let t=sessionStorage.getItem(wm);t&&e.header.set("authorization",`Bearer ${t}`);try{return await n(e)}catch(a){if(!Im(a,Se.Unauthenticated))throw a;if(sessionStorage.getItem(wm)!==t)continue;Kr.value??={refused:t!==null,answered:Promise.withResolvers()},await Kr.value.answered.promise}}},Xs=_m({baseUrl:new URL(".",location.href).href,interceptors:[WE]}),An={...ar(h0,Xs),...ar(p0,Xs),...ar(g0,Xs),...ar(y0,Xs),...ar(x0,Xs),...ar(m0,Xs)};function YS({samples:[n]}){if(!n)throw new Error("the server sent an empty reply");return n}function Ys(n){return n instanceof Ue?n.cause instanceof TypeError||n.code===Se.Unavailable?"the server cannot be reached":n.code===Se.ResourceExhausted?"the server is busy; try again in a moment":n.code===Se.DeadlineExceeded?"the server took too long":n.rawMessage.replace(/^options\.\w+: /,""):n instanceof Error?n.message:String(n)}var gr={LEFT:0,MIDDLE:1,RIGHT:2,ROTATE:0,DOLLY:1,PAN:2},xr={ROTATE:0,PAN:1,DOLLY_PAN:2,DOLLY_ROTATE:3},zv=0,pg=1,Vv=2;var fu=1,Hv=2,yr=3,ni=0,Bn=1,Sa=2,cs=0,Ro=1,mg=2,gg=3,xg=4,Wv=5;var ds=100,qv=101,Xv=102,Yv=103,Zv=104,Kv=200,Jv=201,$v=202,jv=203,yg=204,_g=205,Qv=206,eb=207,tb=208,nb=209,ab=210,ib=211,rb=212,sb=213,ob=214,Kd=0,Jd=1,$d=2,ho=3,jd=4,Qd=5,ef=6,tf=7,Sg=0,lb=1,ub=2,ai=0,vg=1,bg=2,Mg=3,Lg=4,wg=5,Ig=6,hu=7,tg="attached",cb="detached",Ag=300,Wi=301,_r=302,pu=303,mu=304,ur=1e3,pa=1001,po=1002,vt=1003,Po=1004;var gu=1005;var en=1006,Sf=1007;var ii=1008;var Yn=1009,Eg=1010,Cg=1011,Do=1012,vf=1013,Ga=1014,Un=1015,za=1016,bf=1017,Mf=1018,fs=1020,Tg=35902,Rg=35899,Pg=1021,Dg=1022,va=1023,ja=1026,ri=1027,Lf=1028,wf=1029,Sr=1030,If=1031;var Af=1033,xu=33776,yu=33777,_u=33778,Su=33779,Ef=35840,Cf=35841,Tf=35842,Rf=35843,Pf=36196,Df=37492,Nf=37496,Ff=37488,Of=37489,vu=37490,Bf=37491,Uf=37808,kf=37809,Gf=37810,zf=37811,Vf=37812,Hf=37813,Wf=37814,qf=37815,Xf=37816,Yf=37817,Zf=37818,Kf=37819,Jf=37820,$f=37821,jf=36492,Qf=36494,eh=36495,th=36283,nh=36284,bu=36285,ah=36286;var ts=2300,ns=2301,Yd=2302,ng=2303,ag=2400,ig=2401,rg=2402,db=2500;var Ng=0,Mu=1,No=2,fb=3200;var ih=0,hb=1,qi="",jt="srgb",Nn="srgb-linear",kl="linear",ht="srgb";var Zd=7680;var pb=519,mb=512,gb=513,xb=514,Fg=515,yb=516,_b=517,Og=518,Bg=519,Ug=35044;var kg="300 es",ma=2e3,mo=2001;function qE(n){for(let e=n.length-1;e>=0;--e)if(n[e]>=65535)return!0;return!1}var XE={Int8Array,Uint8Array,Uint8ClampedArray,Int16Array,Uint16Array,Int32Array,Uint32Array,Float32Array,Float64Array};typeof Float16Array<"u"&&(XE.Float16Array=Float16Array);function YE(n){return ArrayBuffer.isView(n)&&!(n instanceof DataView)}function go(n){return document.createElementNS("http://www.w3.org/1999/xhtml",n)}function Sb(){let n=go("canvas");return n.style.display="block",n}var ZS={},xo=null;function Gl(...n){let e="THREE."+n.shift();xo?xo("log",e,...n):console.log(e,...n)}function vb(n){let e=n[0];if(typeof e=="string"&&e.startsWith("TSL:")){let t=n[1];t&&t.isStackTrace?n[0]+=" "+t.getLocation():n[1]='Stack trace not available. Enable "THREE.Node.captureStackTrace" to capture stack traces.'}return n}function Ce(...n){n=vb(n);let e="THREE."+n.shift();if(xo)xo("warn",e,...n);else{let t=n[0];t&&t.isStackTrace?console.warn(t.getError(e)):console.warn(e,...n)}}function Ne(...n){n=vb(n);let e="THREE."+n.shift();if(xo)xo("error",e,...n);else{let t=n[0];t&&t.isStackTrace?console.error(t.getError(e)):console.error(e,...n)}}function ga(...n){let e=n.join(" ");e in ZS||(ZS[e]=!0,Ce(...n))}function bb(n,e,t){return new Promise(function(a,i){function r(){switch(n.clientWaitSync(e,n.SYNC_FLUSH_COMMANDS_BIT,0)){case n.WAIT_FAILED:i();break;case n.TIMEOUT_EXPIRED:setTimeout(r,t);break;default:a()}}setTimeout(r,t)})}var Mb={[Kd]:Kd,[$d]:ef,[jd]:jd,[ho]:Qd,[Jd]:Jd,[ef]:$d,[tf]:tf,[Qd]:ho},ka=class{addEventListener(e,t){this._listeners===void 0&&(this._listeners={});let a=this._listeners;a[e]===void 0&&(a[e]=[]),a[e].indexOf(t)===-1&&a[e].push(t)}hasEventListener(e,t){let a=this._listeners;return a===void 0?!1:a[e]!==void 0&&a[e].indexOf(t)!==-1}removeEventListener(e,t){let a=this._listeners;if(a===void 0)return;let i=a[e];if(i!==void 0){let r=i.indexOf(t);r!==-1&&i.splice(r,1)}}dispatchEvent(e){let t=this._listeners;if(t===void 0)return;let a=t[e.type];if(a!==void 0){e.target=this;let i=a.slice(0);for(let r=0,s=i.length;r<s;r++)i[r].call(this,e);e.target=null}}},En=["00","01","02","03","04","05","06","07","08","09","0a","0b","0c","0d","0e","0f","10","11","12","13","14","15","16","17","18","19","1a","1b","1c","1d","1e","1f","20","21","22","23","24","25","26","27","28","29","2a","2b","2c","2d","2e","2f","30","31","32","33","34","35","36","37","38","39","3a","3b","3c","3d","3e","3f","40","41","42","43","44","45","46","47","48","49","4a","4b","4c","4d","4e","4f","50","51","52","53","54","55","56","57","58","59","5a","5b","5c","5d","5e","5f","60","61","62","63","64","65","66","67","68","69","6a","6b","6c","6d","6e","6f","70","71","72","73","74","75","76","77","78","79","7a","7b","7c","7d","7e","7f","80","81","82","83","84","85","86","87","88","89","8a","8b","8c","8d","8e","8f","90","91","92","93","94","95","96","97","98","99","9a","9b","9c","9d","9e","9f","a0","a1","a2","a3","a4","a5","a6","a7","a8","a9","aa","ab","ac","ad","ae","af","b0","b1","b2","b3","b4","b5","b6","b7","b8","b9","ba","bb","bc","bd","be","bf","c0","c1","c2","c3","c4","c5","c6","c7","c8","c9","ca","cb","cc","cd","ce","cf","d0","d1","d2","d3","d4","d5","d6","d7","d8","d9","da","db","dc","dd","de","df","e0","e1","e2","e3","e4","e5","e6","e7","e8","e9","ea","eb","ec","ed","ee","ef","f0","f1","f2","f3","f4","f5","f6","f7","f8","f9","fa","fb","fc","fd","fe","ff"],KS=1234567,co=Math.PI/180,as=180/Math.PI;function si(){let n=Math.random()*4294967295|0,e=Math.random()*4294967295|0,t=Math.random()*4294967295|0,a=Math.random()*4294967295|0;return(En[n&255]+En[n>>8&255]+En[n>>16&255]+En[n>>24&255]+"-"+En[e&255]+En[e>>8&255]+"-"+En[e>>16&15|64]+En[e>>24&255]+"-"+En[t&63|128]+En[t>>8&255]+"-"+En[t>>16&255]+En[t>>24&255]+En[a&255]+En[a>>8&255]+En[a>>16&255]+En[a>>24&255]).toLowerCase()}function ze(n,e,t){return Math.max(e,Math.min(t,n))}function Gg(n,e){return(n%e+e)%e}function ZE(n,e,t,a,i){return a+(n-e)*(i-a)/(t-e)}function KE(n,e,t){return n!==e?(t-n)/(e-n):0}function Ul(n,e,t){return(1-t)*n+t*e}function JE(n,e,t,a){return Ul(n,e,1-Math.exp(-t*a))}function $E(n,e=1){return e-Math.abs(Gg(n,e*2)-e)}function jE(n,e,t){return n<=e?0:n>=t?1:(n=(n-e)/(t-e),n*n*(3-2*n))}function QE(n,e,t){return n<=e?0:n>=t?1:(n=(n-e)/(t-e),n*n*n*(n*(n*6-15)+10))}function eC(n,e){return n+Math.floor(Math.random()*(e-n+1))}function tC(n,e){return n+Math.random()*(e-n)}function nC(n){return n*(.5-Math.random())}function aC(n){n!==void 0&&(KS=n);let e=KS+=1831565813;return e=Math.imul(e^e>>>15,e|1),e^=e+Math.imul(e^e>>>7,e|61),((e^e>>>14)>>>0)/4294967296}function iC(n){return n*co}function rC(n){return n*as}function sC(n){return n>0&&Number.isInteger(n)&&2**Math.round(Math.log2(n))===n}function oC(n){return Math.pow(2,Math.ceil(Math.log2(n)))}function Lu(n){return Math.pow(2,Math.floor(Math.log2(n)))}function lC(n,e,t,a,i){let r=Math.cos,s=Math.sin,o=r(t/2),l=s(t/2),u=r((e+a)/2),c=s((e+a)/2),d=r((e-a)/2),h=s((e-a)/2),f=r((a-e)/2),p=s((a-e)/2);switch(i){case"XYX":n.set(o*c,l*d,l*h,o*u);break;case"YZY":n.set(l*h,o*c,l*d,o*u);break;case"ZXZ":n.set(l*d,l*h,o*c,o*u);break;case"XZX":n.set(o*c,l*p,l*f,o*u);break;case"YXY":n.set(l*f,o*c,l*p,o*u);break;case"ZYZ":n.set(l*p,l*f,o*c,o*u);break;default:Ce("MathUtils: .setQuaternionFromProperEuler() encountered an unknown order: "+i)}}function rh(n){switch(n.constructor){case Uint32Array:return 4294967295;case Uint16Array:return 65535;case Uint8Array:case Uint8ClampedArray:return 255;case Int32Array:return 2147483647;case Int16Array:return 32767;case Int8Array:return 127;default:return}}function zg(n,e){if(e.constructor===Float32Array||typeof Float16Array<"u"&&e.constructor===Float16Array)return n;let t=rh(e);if(t===void 0)throw new Error("THREE.MathUtils: Invalid component type.");return Math.max(n/t,-1)}function Vg(n,e){if(e.constructor===Float32Array||typeof Float16Array<"u"&&e.constructor===Float16Array)return n;let t=rh(e);if(t===void 0)throw new Error("THREE.MathUtils: Invalid component type.");return Math.round(n*t)}var gn={DEG2RAD:co,RAD2DEG:as,generateUUID:si,clamp:ze,euclideanModulo:Gg,mapLinear:ZE,inverseLerp:KE,lerp:Ul,damp:JE,pingpong:$E,smoothstep:jE,smootherstep:QE,randInt:eC,randFloat:tC,randFloatSpread:nC,seededRandom:aC,degToRad:iC,radToDeg:rC,isPowerOfTwo:sC,ceilPowerOfTwo:oC,floorPowerOfTwo:Lu,setQuaternionFromProperEuler:lC,normalize:Vg,denormalize:zg},Ie=class{static{this.prototype.isVector2=!0}constructor(e=0,t=0){this.x=e,this.y=t}get width(){return this.x}set width(e){this.x=e}get height(){return this.y}set height(e){this.y=e}set(e,t){return this.x=e,this.y=t,this}setScalar(e){return this.x=e,this.y=e,this}setX(e){return this.x=e,this}setY(e){return this.y=e,this}setComponent(e,t){switch(e){case 0:this.x=t;break;case 1:this.y=t;break;default:throw new Error("THREE.Vector2: index is out of range: "+e)}return this}getComponent(e){switch(e){case 0:return this.x;case 1:return this.y;default:throw new Error("THREE.Vector2: index is out of range: "+e)}}clone(){return new this.constructor(this.x,this.y)}copy(e){return this.x=e.x,this.y=e.y,this}add(e){return this.x+=e.x,this.y+=e.y,this}addScalar(e){return this.x+=e,this.y+=e,this}addVectors(e,t){return this.x=e.x+t.x,this.y=e.y+t.y,this}addScaledVector(e,t){return this.x+=e.x*t,this.y+=e.y*t,this}sub(e){return this.x-=e.x,this.y-=e.y,this}subScalar(e){return this.x-=e,this.y-=e,this}subVectors(e,t){return this.x=e.x-t.x,this.y=e.y-t.y,this}multiply(e){return this.x*=e.x,this.y*=e.y,this}multiplyScalar(e){return this.x*=e,this.y*=e,this}divide(e){return this.x/=e.x,this.y/=e.y,this}divideScalar(e){return this.multiplyScalar(1/e)}applyMatrix3(e){let t=this.x,a=this.y,i=e.elements;return this.x=i[0]*t+i[3]*a+i[6],this.y=i[1]*t+i[4]*a+i[7],this}min(e){return this.x=Math.min(this.x,e.x),this.y=Math.min(this.y,e.y),this}max(e){return this.x=Math.max(this.x,e.x),this.y=Math.max(this.y,e.y),this}clamp(e,t){return this.x=ze(this.x,e.x,t.x),this.y=ze(this.y,e.y,t.y),this}clampScalar(e,t){return this.x=ze(this.x,e,t),this.y=ze(this.y,e,t),this}clampLength(e,t){let a=this.length();return this.divideScalar(a||1).multiplyScalar(ze(a,e,t))}floor(){return this.x=Math.floor(this.x),this.y=Math.floor(this.y),this}ceil(){return this.x=Math.ceil(this.x),this.y=Math.ceil(this.y),this}round(){return this.x=Math.round(this.x),this.y=Math.round(this.y),this}roundToZero(){return this.x=Math.trunc(this.x),this.y=Math.trunc(this.y),this}negate(){return this.x=-this.x,this.y=-this.y,this}dot(e){return this.x*e.x+this.y*e.y}cross(e){return this.x*e.y-this.y*e.x}lengthSq(){return this.x*this.x+this.y*this.y}length(){return Math.sqrt(this.x*this.x+this.y*this.y)}manhattanLength(){return Math.abs(this.x)+Math.abs(this.y)}normalize(){return this.divideScalar(this.length()||1)}angle(){return Math.atan2(-this.y,-this.x)+Math.PI}angleTo(e){let t=Math.sqrt(this.lengthSq()*e.lengthSq());if(t===0)return Math.PI/2;let a=this.dot(e)/t;return Math.acos(ze(a,-1,1))}distanceTo(e){return Math.sqrt(this.distanceToSquared(e))}distanceToSquared(e){let t=this.x-e.x,a=this.y-e.y;return t*t+a*a}manhattanDistanceTo(e){return Math.abs(this.x-e.x)+Math.abs(this.y-e.y)}setLength(e){return this.normalize().multiplyScalar(e)}lerp(e,t){return this.x+=(e.x-this.x)*t,this.y+=(e.y-this.y)*t,this}lerpVectors(e,t,a){return this.x=e.x+(t.x-e.x)*a,this.y=e.y+(t.y-e.y)*a,this}equals(e){return e.x===this.x&&e.y===this.y}fromArray(e,t=0){return this.x=e[t],this.y=e[t+1],this}toArray(e=[],t=0){return e[t]=this.x,e[t+1]=this.y,e}fromBufferAttribute(e,t){return this.x=e.getX(t),this.y=e.getY(t),this}rotateAround(e,t){let a=Math.cos(t),i=Math.sin(t),r=this.x-e.x,s=this.y-e.y;return this.x=r*a-s*i+e.x,this.y=r*i+s*a+e.y,this}random(){return this.x=Math.random(),this.y=Math.random(),this}*[Symbol.iterator](){yield this.x,yield this.y}},mt=class{constructor(e=0,t=0,a=0,i=1){this.isQuaternion=!0,this._x=e,this._y=t,this._z=a,this._w=i}static slerpFlat(e,t,a,i,r,s,o){let l=a[i+0],u=a[i+1],c=a[i+2],d=a[i+3],h=r[s+0],f=r[s+1],p=r[s+2],y=r[s+3];if(d!==y||l!==h||u!==f||c!==p){let m=l*h+u*f+c*p+d*y;m<0&&(h=-h,f=-f,p=-p,y=-y,m=-m);let g=1-o;if(m<.9995){let v=Math.acos(m),A=Math.sin(v);g=Math.sin(g*v)/A,o=Math.sin(o*v)/A,l=l*g+h*o,u=u*g+f*o,c=c*g+p*o,d=d*g+y*o}else{l=l*g+h*o,u=u*g+f*o,c=c*g+p*o,d=d*g+y*o;let v=1/Math.sqrt(l*l+u*u+c*c+d*d);l*=v,u*=v,c*=v,d*=v}}e[t]=l,e[t+1]=u,e[t+2]=c,e[t+3]=d}static multiplyQuaternionsFlat(e,t,a,i,r,s){let o=a[i],l=a[i+1],u=a[i+2],c=a[i+3],d=r[s],h=r[s+1],f=r[s+2],p=r[s+3];return e[t]=o*p+c*d+l*f-u*h,e[t+1]=l*p+c*h+u*d-o*f,e[t+2]=u*p+c*f+o*h-l*d,e[t+3]=c*p-o*d-l*h-u*f,e}get x(){return this._x}set x(e){this._x=e,this._onChangeCallback()}get y(){return this._y}set y(e){this._y=e,this._onChangeCallback()}get z(){return this._z}set z(e){this._z=e,this._onChangeCallback()}get w(){return this._w}set w(e){this._w=e,this._onChangeCallback()}set(e,t,a,i){return this._x=e,this._y=t,this._z=a,this._w=i,this._onChangeCallback(),this}clone(){return new this.constructor(this._x,this._y,this._z,this._w)}copy(e){return this._x=e.x,this._y=e.y,this._z=e.z,this._w=e.w,this._onChangeCallback(),this}setFromEuler(e,t=!0){let a=e._x,i=e._y,r=e._z,s=e._order,o=Math.cos,l=Math.sin,u=o(a/2),c=o(i/2),d=o(r/2),h=l(a/2),f=l(i/2),p=l(r/2);switch(s){case"XYZ":this._x=h*c*d+u*f*p,this._y=u*f*d-h*c*p,this._z=u*c*p+h*f*d,this._w=u*c*d-h*f*p;break;case"YXZ":this._x=h*c*d+u*f*p,this._y=u*f*d-h*c*p,this._z=u*c*p-h*f*d,this._w=u*c*d+h*f*p;break;case"ZXY":this._x=h*c*d-u*f*p,this._y=u*f*d+h*c*p,this._z=u*c*p+h*f*d,this._w=u*c*d-h*f*p;break;case"ZYX":this._x=h*c*d-u*f*p,this._y=u*f*d+h*c*p,this._z=u*c*p-h*f*d,this._w=u*c*d+h*f*p;break;case"YZX":this._x=h*c*d+u*f*p,this._y=u*f*d+h*c*p,this._z=u*c*p-h*f*d,this._w=u*c*d-h*f*p;break;case"XZY":this._x=h*c*d-u*f*p,this._y=u*f*d-h*c*p,this._z=u*c*p+h*f*d,this._w=u*c*d+h*f*p;break;default:Ce("Quaternion: .setFromEuler() encountered an unknown order: "+s)}return t===!0&&this._onChangeCallback(),this}setFromAxisAngle(e,t){let a=t/2,i=Math.sin(a);return this._x=e.x*i,this._y=e.y*i,this._z=e.z*i,this._w=Math.cos(a),this._onChangeCallback(),this}setFromRotationMatrix(e){let t=e.elements,a=t[0],i=t[4],r=t[8],s=t[1],o=t[5],l=t[9],u=t[2],c=t[6],d=t[10],h=a+o+d;if(h>0){let f=.5/Math.sqrt(h+1);this._w=.25/f,this._x=(c-l)*f,this._y=(r-u)*f,this._z=(s-i)*f}else if(a>o&&a>d){let f=2*Math.sqrt(1+a-o-d);this._w=(c-l)/f,this._x=.25*f,this._y=(i+s)/f,this._z=(r+u)/f}else if(o>d){let f=2*Math.sqrt(1+o-a-d);this._w=(r-u)/f,this._x=(i+s)/f,this._y=.25*f,this._z=(l+c)/f}else{let f=2*Math.sqrt(1+d-a-o);this._w=(s-i)/f,this._x=(r+u)/f,this._y=(l+c)/f,this._z=.25*f}return this._onChangeCallback(),this}setFromUnitVectors(e,t){let a=e.dot(t)+1;return a<1e-8?(a=0,Math.abs(e.x)>Math.abs(e.z)?(this._x=-e.y,this._y=e.x,this._z=0,this._w=a):(this._x=0,this._y=-e.z,this._z=e.y,this._w=a)):(this._x=e.y*t.z-e.z*t.y,this._y=e.z*t.x-e.x*t.z,this._z=e.x*t.y-e.y*t.x,this._w=a),this.normalize()}angleTo(e){return 2*Math.acos(Math.abs(ze(this.dot(e),-1,1)))}rotateTowards(e,t){let a=this.angleTo(e);if(a===0)return this;let i=Math.min(1,t/a);return this.slerp(e,i),this}identity(){return this.set(0,0,0,1)}invert(){return this.conjugate()}conjugate(){return this._x*=-1,this._y*=-1,this._z*=-1,this._onChangeCallback(),this}dot(e){return this._x*e._x+this._y*e._y+this._z*e._z+this._w*e._w}lengthSq(){return this._x*this._x+this._y*this._y+this._z*this._z+this._w*this._w}length(){return Math.sqrt(this._x*this._x+this._y*this._y+this._z*this._z+this._w*this._w)}normalize(){let e=this.length();return e===0?(this._x=0,this._y=0,this._z=0,this._w=1):(e=1/e,this._x=this._x*e,this._y=this._y*e,this._z=this._z*e,this._w=this._w*e),this._onChangeCallback(),this}multiply(e){return this.multiplyQuaternions(this,e)}premultiply(e){return this.multiplyQuaternions(e,this)}multiplyQuaternions(e,t){let a=e._x,i=e._y,r=e._z,s=e._w,o=t._x,l=t._y,u=t._z,c=t._w;return this._x=a*c+s*o+i*u-r*l,this._y=i*c+s*l+r*o-a*u,this._z=r*c+s*u+a*l-i*o,this._w=s*c-a*o-i*l-r*u,this._onChangeCallback(),this}slerp(e,t){let a=e._x,i=e._y,r=e._z,s=e._w,o=this.dot(e);o<0&&(a=-a,i=-i,r=-r,s=-s,o=-o);let l=1-t;if(o<.9995){let u=Math.acos(o),c=Math.sin(u);l=Math.sin(l*u)/c,t=Math.sin(t*u)/c,this._x=this._x*l+a*t,this._y=this._y*l+i*t,this._z=this._z*l+r*t,this._w=this._w*l+s*t,this._onChangeCallback()}else this._x=this._x*l+a*t,this._y=this._y*l+i*t,this._z=this._z*l+r*t,this._w=this._w*l+s*t,this.normalize();return this}slerpQuaternions(e,t,a){return this.copy(e).slerp(t,a)}random(){let e=2*Math.PI*Math.random(),t=2*Math.PI*Math.random(),a=Math.random(),i=Math.sqrt(1-a),r=Math.sqrt(a);return this.set(i*Math.sin(e),i*Math.cos(e),r*Math.sin(t),r*Math.cos(t))}equals(e){return e._x===this._x&&e._y===this._y&&e._z===this._z&&e._w===this._w}fromArray(e,t=0){return this._x=e[t],this._y=e[t+1],this._z=e[t+2],this._w=e[t+3],this._onChangeCallback(),this}toArray(e=[],t=0){return e[t]=this._x,e[t+1]=this._y,e[t+2]=this._z,e[t+3]=this._w,e}fromBufferAttribute(e,t){return this._x=e.getX(t),this._y=e.getY(t),this._z=e.getZ(t),this._w=e.getW(t),this._onChangeCallback(),this}toJSON(){return this.toArray()}_onChange(e){return this._onChangeCallback=e,this}_onChangeCallback(){}*[Symbol.iterator](){yield this._x,yield this._y,yield this._z,yield this._w}},R=class{static{this.prototype.isVector3=!0}constructor(e=0,t=0,a=0){this.x=e,this.y=t,this.z=a}set(e,t,a){return a===void 0&&(a=this.z),this.x=e,this.y=t,this.z=a,this}setScalar(e){return this.x=e,this.y=e,this.z=e,this}setX(e){return this.x=e,this}setY(e){return this.y=e,this}setZ(e){return this.z=e,this}setComponent(e,t){switch(e){case 0:this.x=t;break;case 1:this.y=t;break;case 2:this.z=t;break;default:throw new Error("THREE.Vector3: index is out of range: "+e)}return this}getComponent(e){switch(e){case 0:return this.x;case 1:return this.y;case 2:return this.z;default:throw new Error("THREE.Vector3: index is out of range: "+e)}}clone(){return new this.constructor(this.x,this.y,this.z)}copy(e){return this.x=e.x,this.y=e.y,this.z=e.z,this}add(e){return this.x+=e.x,this.y+=e.y,this.z+=e.z,this}addScalar(e){return this.x+=e,this.y+=e,this.z+=e,this}addVectors(e,t){return this.x=e.x+t.x,this.y=e.y+t.y,this.z=e.z+t.z,this}addScaledVector(e,t){return this.x+=e.x*t,this.y+=e.y*t,this.z+=e.z*t,this}sub(e){return this.x-=e.x,this.y-=e.y,this.z-=e.z,this}subScalar(e){return this.x-=e,this.y-=e,this.z-=e,this}subVectors(e,t){return this.x=e.x-t.x,this.y=e.y-t.y,this.z=e.z-t.z,this}multiply(e){return this.x*=e.x,this.y*=e.y,this.z*=e.z,this}multiplyScalar(e){return this.x*=e,this.y*=e,this.z*=e,this}multiplyVectors(e,t){return this.x=e.x*t.x,this.y=e.y*t.y,this.z=e.z*t.z,this}applyEuler(e){return this.applyQuaternion(JS.setFromEuler(e))}applyAxisAngle(e,t){return this.applyQuaternion(JS.setFromAxisAngle(e,t))}applyMatrix3(e){let t=this.x,a=this.y,i=this.z,r=e.elements;return this.x=r[0]*t+r[3]*a+r[6]*i,this.y=r[1]*t+r[4]*a+r[7]*i,this.z=r[2]*t+r[5]*a+r[8]*i,this}applyNormalMatrix(e){return this.applyMatrix3(e).normalize()}applyMatrix4(e){let t=this.x,a=this.y,i=this.z,r=e.elements,s=1/(r[3]*t+r[7]*a+r[11]*i+r[15]);return this.x=(r[0]*t+r[4]*a+r[8]*i+r[12])*s,this.y=(r[1]*t+r[5]*a+r[9]*i+r[13])*s,this.z=(r[2]*t+r[6]*a+r[10]*i+r[14])*s,this}applyQuaternion(e){let t=this.x,a=this.y,i=this.z,r=e.x,s=e.y,o=e.z,l=e.w,u=2*(s*i-o*a),c=2*(o*t-r*i),d=2*(r*a-s*t);return this.x=t+l*u+s*d-o*c,this.y=a+l*c+o*u-r*d,this.z=i+l*d+r*c-s*u,this}project(e){return this.applyMatrix4(e.matrixWorldInverse).applyMatrix4(e.projectionMatrix)}unproject(e){return this.applyMatrix4(e.projectionMatrixInverse).applyMatrix4(e.matrixWorld)}transformDirection(e){let t=this.x,a=this.y,i=this.z,r=e.elements;return this.x=r[0]*t+r[4]*a+r[8]*i,this.y=r[1]*t+r[5]*a+r[9]*i,this.z=r[2]*t+r[6]*a+r[10]*i,this.normalize()}divide(e){return this.x/=e.x,this.y/=e.y,this.z/=e.z,this}divideScalar(e){return this.multiplyScalar(1/e)}min(e){return this.x=Math.min(this.x,e.x),this.y=Math.min(this.y,e.y),this.z=Math.min(this.z,e.z),this}max(e){return this.x=Math.max(this.x,e.x),this.y=Math.max(this.y,e.y),this.z=Math.max(this.z,e.z),this}clamp(e,t){return this.x=ze(this.x,e.x,t.x),this.y=ze(this.y,e.y,t.y),this.z=ze(this.z,e.z,t.z),this}clampScalar(e,t){return this.x=ze(this.x,e,t),this.y=ze(this.y,e,t),this.z=ze(this.z,e,t),this}clampLength(e,t){let a=this.length();return this.divideScalar(a||1).multiplyScalar(ze(a,e,t))}floor(){return this.x=Math.floor(this.x),this.y=Math.floor(this.y),this.z=Math.floor(this.z),this}ceil(){return this.x=Math.ceil(this.x),this.y=Math.ceil(this.y),this.z=Math.ceil(this.z),this}round(){return this.x=Math.round(this.x),this.y=Math.round(this.y),this.z=Math.round(this.z),this}roundToZero(){return this.x=Math.trunc(this.x),this.y=Math.trunc(this.y),this.z=Math.trunc(this.z),this}negate(){return this.x=-this.x,this.y=-this.y,this.z=-this.z,this}dot(e){return this.x*e.x+this.y*e.y+this.z*e.z}lengthSq(){return this.x*this.x+this.y*this.y+this.z*this.z}length(){return Math.sqrt(this.x*this.x+this.y*this.y+this.z*this.z)}manhattanLength(){return Math.abs(this.x)+Math.abs(this.y)+Math.abs(this.z)}normalize(){return this.divideScalar(this.length()||1)}setLength(e){return this.normalize().multiplyScalar(e)}lerp(e,t){return this.x+=(e.x-this.x)*t,this.y+=(e.y-this.y)*t,this.z+=(e.z-this.z)*t,this}lerpVectors(e,t,a){return this.x=e.x+(t.x-e.x)*a,this.y=e.y+(t.y-e.y)*a,this.z=e.z+(t.z-e.z)*a,this}cross(e){return this.crossVectors(this,e)}crossVectors(e,t){let a=e.x,i=e.y,r=e.z,s=t.x,o=t.y,l=t.z;return this.x=i*l-r*o,this.y=r*s-a*l,this.z=a*o-i*s,this}projectOnVector(e){let t=e.lengthSq();if(t===0)return this.set(0,0,0);let a=e.dot(this)/t;return this.copy(e).multiplyScalar(a)}projectOnPlane(e){return Am.copy(this).projectOnVector(e),this.sub(Am)}reflect(e){return this.sub(Am.copy(e).multiplyScalar(2*this.dot(e)))}angleTo(e){let t=Math.sqrt(this.lengthSq()*e.lengthSq());if(t===0)return Math.PI/2;let a=this.dot(e)/t;return Math.acos(ze(a,-1,1))}distanceTo(e){return Math.sqrt(this.distanceToSquared(e))}distanceToSquared(e){let t=this.x-e.x,a=this.y-e.y,i=this.z-e.z;return t*t+a*a+i*i}manhattanDistanceTo(e){return Math.abs(this.x-e.x)+Math.abs(this.y-e.y)+Math.abs(this.z-e.z)}setFromSpherical(e){return this.setFromSphericalCoords(e.radius,e.phi,e.theta)}setFromSphericalCoords(e,t,a){let i=Math.sin(t)*e;return this.x=i*Math.sin(a),this.y=Math.cos(t)*e,this.z=i*Math.cos(a),this}setFromCylindrical(e){return this.setFromCylindricalCoords(e.radius,e.theta,e.y)}setFromCylindricalCoords(e,t,a){return this.x=e*Math.sin(t),this.y=a,this.z=e*Math.cos(t),this}setFromMatrixPosition(e){let t=e.elements;return this.x=t[12],this.y=t[13],this.z=t[14],this}setFromMatrixScale(e){let t=this.setFromMatrixColumn(e,0).length(),a=this.setFromMatrixColumn(e,1).length(),i=this.setFromMatrixColumn(e,2).length();return this.x=t,this.y=a,this.z=i,this}setFromMatrixColumn(e,t){return this.fromArray(e.elements,t*4)}setFromMatrix3Column(e,t){return this.fromArray(e.elements,t*3)}setFromEuler(e){return this.x=e._x,this.y=e._y,this.z=e._z,this}setFromColor(e){return this.x=e.r,this.y=e.g,this.z=e.b,this}equals(e){return e.x===this.x&&e.y===this.y&&e.z===this.z}fromArray(e,t=0){return this.x=e[t],this.y=e[t+1],this.z=e[t+2],this}toArray(e=[],t=0){return e[t]=this.x,e[t+1]=this.y,e[t+2]=this.z,e}fromBufferAttribute(e,t){return this.x=e.getX(t),this.y=e.getY(t),this.z=e.getZ(t),this}random(){return this.x=Math.random(),this.y=Math.random(),this.z=Math.random(),this}randomDirection(){let e=Math.random()*Math.PI*2,t=Math.random()*2-1,a=Math.sqrt(1-t*t);return this.x=a*Math.cos(e),this.y=t,this.z=a*Math.sin(e),this}*[Symbol.iterator](){yield this.x,yield this.y,yield this.z}},Am=new R,JS=new mt,Ve=class{static{this.prototype.isMatrix3=!0}constructor(e,t,a,i,r,s,o,l,u){this.elements=[1,0,0,0,1,0,0,0,1],e!==void 0&&this.set(e,t,a,i,r,s,o,l,u)}set(e,t,a,i,r,s,o,l,u){let c=this.elements;return c[0]=e,c[1]=i,c[2]=o,c[3]=t,c[4]=r,c[5]=l,c[6]=a,c[7]=s,c[8]=u,this}identity(){return this.set(1,0,0,0,1,0,0,0,1),this}copy(e){let t=this.elements,a=e.elements;return t[0]=a[0],t[1]=a[1],t[2]=a[2],t[3]=a[3],t[4]=a[4],t[5]=a[5],t[6]=a[6],t[7]=a[7],t[8]=a[8],this}extractBasis(e,t,a){return e.setFromMatrix3Column(this,0),t.setFromMatrix3Column(this,1),a.setFromMatrix3Column(this,2),this}setFromMatrix4(e){let t=e.elements;return this.set(t[0],t[4],t[8],t[1],t[5],t[9],t[2],t[6],t[10]),this}multiply(e){return this.multiplyMatrices(this,e)}premultiply(e){return this.multiplyMatrices(e,this)}multiplyMatrices(e,t){let a=e.elements,i=t.elements,r=this.elements,s=a[0],o=a[3],l=a[6],u=a[1],c=a[4],d=a[7],h=a[2],f=a[5],p=a[8],y=i[0],m=i[3],g=i[6],v=i[1],A=i[4],M=i[7],w=i[2],b=i[5],x=i[8];return r[0]=s*y+o*v+l*w,r[3]=s*m+o*A+l*b,r[6]=s*g+o*M+l*x,r[1]=u*y+c*v+d*w,r[4]=u*m+c*A+d*b,r[7]=u*g+c*M+d*x,r[2]=h*y+f*v+p*w,r[5]=h*m+f*A+p*b,r[8]=h*g+f*M+p*x,this}multiplyScalar(e){let t=this.elements;return t[0]*=e,t[3]*=e,t[6]*=e,t[1]*=e,t[4]*=e,t[7]*=e,t[2]*=e,t[5]*=e,t[8]*=e,this}determinant(){let e=this.elements,t=e[0],a=e[1],i=e[2],r=e[3],s=e[4],o=e[5],l=e[6],u=e[7],c=e[8];return t*s*c-t*o*u-a*r*c+a*o*l+i*r*u-i*s*l}invert(){let e=this.elements,t=e[0],a=e[1],i=e[2],r=e[3],s=e[4],o=e[5],l=e[6],u=e[7],c=e[8],d=c*s-o*u,h=o*l-c*r,f=u*r-s*l,p=t*d+a*h+i*f;if(p===0)return this.set(0,0,0,0,0,0,0,0,0);let y=1/p;return e[0]=d*y,e[1]=(i*u-c*a)*y,e[2]=(o*a-i*s)*y,e[3]=h*y,e[4]=(c*t-i*l)*y,e[5]=(i*r-o*t)*y,e[6]=f*y,e[7]=(a*l-u*t)*y,e[8]=(s*t-a*r)*y,this}transpose(){let e,t=this.elements;return e=t[1],t[1]=t[3],t[3]=e,e=t[2],t[2]=t[6],t[6]=e,e=t[5],t[5]=t[7],t[7]=e,this}getNormalMatrix(e){return this.setFromMatrix4(e).invert().transpose()}transposeIntoArray(e){let t=this.elements;return e[0]=t[0],e[1]=t[3],e[2]=t[6],e[3]=t[1],e[4]=t[4],e[5]=t[7],e[6]=t[2],e[7]=t[5],e[8]=t[8],this}setUvTransform(e,t,a,i,r,s,o){let l=Math.cos(r),u=Math.sin(r);return this.set(a*l,a*u,-a*(l*s+u*o)+s+e,-i*u,i*l,-i*(-u*s+l*o)+o+t,0,0,1),this}scale(e,t){return ga("Matrix3: .scale() is deprecated. Use .makeScale() instead."),this.premultiply(Em.makeScale(e,t)),this}rotate(e){return ga("Matrix3: .rotate() is deprecated. Use .makeRotation() instead."),this.premultiply(Em.makeRotation(-e)),this}translate(e,t){return ga("Matrix3: .translate() is deprecated. Use .makeTranslation() instead."),this.premultiply(Em.makeTranslation(e,t)),this}makeTranslation(e,t){return e.isVector2?this.set(1,0,e.x,0,1,e.y,0,0,1):this.set(1,0,e,0,1,t,0,0,1),this}makeRotation(e){let t=Math.cos(e),a=Math.sin(e);return this.set(t,-a,0,a,t,0,0,0,1),this}makeScale(e,t){return this.set(e,0,0,0,t,0,0,0,1),this}equals(e){let t=this.elements,a=e.elements;for(let i=0;i<9;i++)if(t[i]!==a[i])return!1;return!0}fromArray(e,t=0){for(let a=0;a<9;a++)this.elements[a]=e[a+t];return this}toArray(e=[],t=0){let a=this.elements;return e[t]=a[0],e[t+1]=a[1],e[t+2]=a[2],e[t+3]=a[3],e[t+4]=a[4],e[t+5]=a[5],e[t+6]=a[6],e[t+7]=a[7],e[t+8]=a[8],e}clone(){return new this.constructor().fromArray(this.elements)}},Em=new Ve,$S=new Ve().set(.4123908,.3575843,.1804808,.212639,.7151687,.0721923,.0193308,.1191948,.9505322),jS=new Ve().set(3.2409699,-1.5373832,-.4986108,-.9692436,1.8759675,.0415551,.0556301,-.203977,1.0569715);function uC(){let n={enabled:!0,workingColorSpace:Nn,spaces:{},convert:function(i,r,s){return this.enabled===!1||r===s||!r||!s||(this.spaces[r].transfer===ht&&(i.r=Fi(i.r),i.g=Fi(i.g),i.b=Fi(i.b)),this.spaces[r].primaries!==this.spaces[s].primaries&&(i.applyMatrix3(this.spaces[r].toXYZ),i.applyMatrix3(this.spaces[s].fromXYZ)),this.spaces[s].transfer===ht&&(i.r=fo(i.r),i.g=fo(i.g),i.b=fo(i.b))),i},workingToColorSpace:function(i,r){return this.convert(i,this.workingColorSpace,r)},colorSpaceToWorking:function(i,r){return this.convert(i,r,this.workingColorSpace)},getPrimaries:function(i){return this.spaces[i].primaries},getTransfer:function(i){return i===qi?kl:this.spaces[i].transfer},getToneMappingMode:function(i){return this.spaces[i].outputColorSpaceConfig.toneMappingMode||"standard"},getLuminanceCoefficients:function(i,r=this.workingColorSpace){return i.fromArray(this.spaces[r].luminanceCoefficients)},define:function(i){Object.assign(this.spaces,i)},_getMatrix:function(i,r,s){return i.copy(this.spaces[s].fromXYZ).multiply(this.spaces[r].toXYZ)},_getDrawingBufferColorSpace:function(i){return this.spaces[i].outputColorSpaceConfig.drawingBufferColorSpace},_getUnpackColorSpace:function(i=this.workingColorSpace){return this.spaces[i].workingColorSpaceConfig.unpackColorSpace}},e=[.64,.33,.3,.6,.15,.06],t=[.2126,.7152,.0722],a=[.3127,.329];return n.define({[Nn]:{primaries:e,whitePoint:a,transfer:kl,toXYZ:$S,fromXYZ:jS,luminanceCoefficients:t,workingColorSpaceConfig:{unpackColorSpace:jt},outputColorSpaceConfig:{drawingBufferColorSpace:jt}},[jt]:{primaries:e,whitePoint:a,transfer:ht,toXYZ:$S,fromXYZ:jS,luminanceCoefficients:t,outputColorSpaceConfig:{drawingBufferColorSpace:jt}}}),n}var Ze=uC();function Fi(n){return n<.04045?n*.0773993808:Math.pow(n*.9478672986+.0521327014,2.4)}function fo(n){return n<.0031308?n*12.92:1.055*Math.pow(n,.41666)-.055}var Zs,nf=class{static getDataURL(e,t="image/png"){if(/^data:/i.test(e.src)||typeof HTMLCanvasElement>"u")return e.src;let a;if(e instanceof HTMLCanvasElement)a=e;else{Zs===void 0&&(Zs=go("canvas")),Zs.width=e.width,Zs.height=e.height;let i=Zs.getContext("2d");e instanceof ImageData?i.putImageData(e,0,0):i.drawImage(e,0,0,e.width,e.height),a=Zs}return a.toDataURL(t)}static sRGBToLinear(e){if(typeof HTMLImageElement<"u"&&e instanceof HTMLImageElement||typeof HTMLCanvasElement<"u"&&e instanceof HTMLCanvasElement||typeof ImageBitmap<"u"&&e instanceof ImageBitmap){let t=go("canvas");t.width=e.width,t.height=e.height;let a=t.getContext("2d");a.drawImage(e,0,0,e.width,e.height);let i=a.getImageData(0,0,e.width,e.height),r=i.data;for(let s=0;s<r.length;s++)r[s]=Fi(r[s]/255)*255;return a.putImageData(i,0,0),t}else if(e.data){let t=e.data.slice(0);for(let a=0;a<t.length;a++)t instanceof Uint8Array||t instanceof Uint8ClampedArray?t[a]=Math.floor(Fi(t[a]/255)*255):t[a]=Fi(t[a]);return{data:t,width:e.width,height:e.height}}else return Ce("ImageUtils.sRGBToLinear(): Unsupported image type. No color space conversion applied."),e}},cC=0,yo=class{constructor(e=null){this.isTextureSource=!0,Object.defineProperty(this,"id",{value:cC++}),this.uuid=si(),this.data=e,this.dataReady=!0,this.version=0}getSize(e){let t=this.data;return typeof HTMLVideoElement<"u"&&t instanceof HTMLVideoElement?e.set(t.videoWidth,t.videoHeight,0):typeof VideoFrame<"u"&&t instanceof VideoFrame?e.set(t.displayWidth,t.displayHeight,0):t!==null?e.set(t.width||0,t.height||0,t.depth||0):e.set(0,0,0),e}set needsUpdate(e){e===!0&&this.version++}toJSON(e){let t=e===void 0||typeof e=="string";if(!t&&e.images[this.uuid]!==void 0)return e.images[this.uuid];let a={uuid:this.uuid,url:""},i=this.data;if(i!==null){let r;if(Array.isArray(i)){r=[];for(let s=0,o=i.length;s<o;s++)i[s].isDataTexture?r.push(Cm(i[s].image)):r.push(Cm(i[s]))}else r=Cm(i);a.url=r}return t||(e.images[this.uuid]=a),a}};function Cm(n){return typeof HTMLImageElement<"u"&&n instanceof HTMLImageElement||typeof HTMLCanvasElement<"u"&&n instanceof HTMLCanvasElement||typeof ImageBitmap<"u"&&n instanceof ImageBitmap?nf.getDataURL(n):n.data?{data:Array.from(n.data),width:n.width,height:n.height,type:n.data.constructor.name}:(Ce("Texture: Unable to serialize Texture."),{})}var dC=0,Tm=new R,ln=class n extends ka{constructor(e=n.DEFAULT_IMAGE,t=n.DEFAULT_MAPPING,a=pa,i=pa,r=en,s=ii,o=va,l=Yn,u=n.DEFAULT_ANISOTROPY,c=qi){super(),this.isTexture=!0,Object.defineProperty(this,"id",{value:dC++}),this.uuid=si(),this.name="",this.source=new yo(e),this.mipmaps=[],this.mapping=t,this.channel=0,this.wrapS=a,this.wrapT=i,this.magFilter=r,this.minFilter=s,this.anisotropy=u,this.format=o,this.internalFormat=null,this.type=l,this.offset=new Ie(0,0),this.repeat=new Ie(1,1),this.center=new Ie(0,0),this.rotation=0,this.matrixAutoUpdate=!0,this.matrix=new Ve,this.generateMipmaps=!0,this.mipmapsAutoUpdate=!0,this.premultiplyAlpha=!1,this.flipY=!0,this.unpackAlignment=4,this.colorSpace=c,this.userData={},this.updateRanges=[],this.version=0,this.onUpdate=null,this.renderTarget=null,this.isRenderTargetTexture=!1,this.isArrayTexture=!!(e&&e.depth&&e.depth>1),this.pmremVersion=0,this.isPMREMTexture=!1,this.normalized=!1}get width(){return this.source.getSize(Tm).x}get height(){return this.source.getSize(Tm).y}get depth(){return this.source.getSize(Tm).z}get image(){return this.source.data}set image(e){this.source.data=e}updateMatrix(){this.matrix.setUvTransform(this.offset.x,this.offset.y,this.repeat.x,this.repeat.y,this.rotation,this.center.x,this.center.y)}addUpdateRange(e,t){this.updateRanges.push({start:e,count:t})}clearUpdateRanges(){this.updateRanges.length=0}clone(){return new this.constructor().copy(this)}copy(e){return this.name=e.name,this.source=e.source,this.mipmaps=e.mipmaps.slice(0),this.mapping=e.mapping,this.channel=e.channel,this.wrapS=e.wrapS,this.wrapT=e.wrapT,this.magFilter=e.magFilter,this.minFilter=e.minFilter,this.anisotropy=e.anisotropy,this.format=e.format,this.internalFormat=e.internalFormat,this.type=e.type,this.normalized=e.normalized,this.offset.copy(e.offset),this.repeat.copy(e.repeat),this.center.copy(e.center),this.rotation=e.rotation,this.matrixAutoUpdate=e.matrixAutoUpdate,this.matrix.copy(e.matrix),this.generateMipmaps=e.generateMipmaps,this.mipmapsAutoUpdate=e.mipmapsAutoUpdate,this.premultiplyAlpha=e.premultiplyAlpha,this.flipY=e.flipY,this.unpackAlignment=e.unpackAlignment,this.colorSpace=e.colorSpace,this.renderTarget=e.renderTarget,this.isRenderTargetTexture=e.isRenderTargetTexture,this.isPMREMTexture=e.isPMREMTexture,this.isArrayTexture=e.isArrayTexture,this.userData=JSON.parse(JSON.stringify(e.userData)),this.needsUpdate=!0,this}setValues(e){for(let t in e){let a=e[t];if(a===void 0){Ce(`Texture.setValues(): parameter '${t}' has value of undefined.`);continue}let i=this[t];if(i===void 0){Ce(`Texture.setValues(): property '${t}' does not exist.`);continue}i&&a&&i.isVector2&&a.isVector2||i&&a&&i.isVector3&&a.isVector3||i&&a&&i.isMatrix3&&a.isMatrix3?i.copy(a):this[t]=a}}toJSON(e){let t=e===void 0||typeof e=="string";if(!t&&e.textures[this.uuid]!==void 0)return e.textures[this.uuid];let a={metadata:{version:4.7,type:"Texture",generator:"Texture.toJSON"},uuid:this.uuid,name:this.name,image:this.source.toJSON(e).uuid,mapping:this.mapping,channel:this.channel,repeat:[this.repeat.x,this.repeat.y],offset:[this.offset.x,this.offset.y],center:[this.center.x,this.center.y],rotation:this.rotation,wrap:[this.wrapS,this.wrapT],format:this.format,internalFormat:this.internalFormat,type:this.type,normalized:this.normalized,colorSpace:this.colorSpace,minFilter:this.minFilter,magFilter:this.magFilter,anisotropy:this.anisotropy,flipY:this.flipY,generateMipmaps:this.generateMipmaps,mipmapsAutoUpdate:this.mipmapsAutoUpdate,premultiplyAlpha:this.premultiplyAlpha,unpackAlignment:this.unpackAlignment};return Object.keys(this.userData).length>0&&(a.userData=this.userData),t||(e.textures[this.uuid]=a),a}dispose(){this.dispatchEvent({type:"dispose"})}transformUv(e){if(this.mapping!==Ag)return e;if(e.applyMatrix3(this.matrix),e.x<0||e.x>1)switch(this.wrapS){case ur:e.x=e.x-Math.floor(e.x);break;case pa:e.x=e.x<0?0:1;break;case po:Math.abs(Math.floor(e.x)%2)===1?e.x=Math.ceil(e.x)-e.x:e.x=e.x-Math.floor(e.x);break}if(e.y<0||e.y>1)switch(this.wrapT){case ur:e.y=e.y-Math.floor(e.y);break;case pa:e.y=e.y<0?0:1;break;case po:Math.abs(Math.floor(e.y)%2)===1?e.y=Math.ceil(e.y)-e.y:e.y=e.y-Math.floor(e.y);break}return this.flipY&&(e.y=1-e.y),e}set needsUpdate(e){e===!0&&(this.version++,this.source.needsUpdate=!0)}set needsPMREMUpdate(e){e===!0&&this.pmremVersion++}};ln.DEFAULT_IMAGE=null;ln.DEFAULT_MAPPING=Ag;ln.DEFAULT_ANISOTROPY=1;var Ke=class{static{this.prototype.isVector4=!0}constructor(e=0,t=0,a=0,i=1){this.x=e,this.y=t,this.z=a,this.w=i}get width(){return this.z}set width(e){this.z=e}get height(){return this.w}set height(e){this.w=e}set(e,t,a,i){return this.x=e,this.y=t,this.z=a,this.w=i,this}setScalar(e){return this.x=e,this.y=e,this.z=e,this.w=e,this}setX(e){return this.x=e,this}setY(e){return this.y=e,this}setZ(e){return this.z=e,this}setW(e){return this.w=e,this}setComponent(e,t){switch(e){case 0:this.x=t;break;case 1:this.y=t;break;case 2:this.z=t;break;case 3:this.w=t;break;default:throw new Error("THREE.Vector4: index is out of range: "+e)}return this}getComponent(e){switch(e){case 0:return this.x;case 1:return this.y;case 2:return this.z;case 3:return this.w;default:throw new Error("THREE.Vector4: index is out of range: "+e)}}clone(){return new this.constructor(this.x,this.y,this.z,this.w)}copy(e){return this.x=e.x,this.y=e.y,this.z=e.z,this.w=e.w!==void 0?e.w:1,this}add(e){return this.x+=e.x,this.y+=e.y,this.z+=e.z,this.w+=e.w,this}addScalar(e){return this.x+=e,this.y+=e,this.z+=e,this.w+=e,this}addVectors(e,t){return this.x=e.x+t.x,this.y=e.y+t.y,this.z=e.z+t.z,this.w=e.w+t.w,this}addScaledVector(e,t){return this.x+=e.x*t,this.y+=e.y*t,this.z+=e.z*t,this.w+=e.w*t,this}sub(e){return this.x-=e.x,this.y-=e.y,this.z-=e.z,this.w-=e.w,this}subScalar(e){return this.x-=e,this.y-=e,this.z-=e,this.w-=e,this}subVectors(e,t){return this.x=e.x-t.x,this.y=e.y-t.y,this.z=e.z-t.z,this.w=e.w-t.w,this}multiply(e){return this.x*=e.x,this.y*=e.y,this.z*=e.z,this.w*=e.w,this}multiplyScalar(e){return this.x*=e,this.y*=e,this.z*=e,this.w*=e,this}applyMatrix4(e){let t=this.x,a=this.y,i=this.z,r=this.w,s=e.elements;return this.x=s[0]*t+s[4]*a+s[8]*i+s[12]*r,this.y=s[1]*t+s[5]*a+s[9]*i+s[13]*r,this.z=s[2]*t+s[6]*a+s[10]*i+s[14]*r,this.w=s[3]*t+s[7]*a+s[11]*i+s[15]*r,this}divide(e){return this.x/=e.x,this.y/=e.y,this.z/=e.z,this.w/=e.w,this}divideScalar(e){return this.multiplyScalar(1/e)}setAxisAngleFromQuaternion(e){let t=ze(e.w,-1,1);this.w=2*Math.acos(t);let a=Math.sqrt(1-t*t);return a<1e-4?(this.x=1,this.y=0,this.z=0):(this.x=e.x/a,this.y=e.y/a,this.z=e.z/a),this}setAxisAngleFromRotationMatrix(e){let t,a,i,r,l=e.elements,u=l[0],c=l[4],d=l[8],h=l[1],f=l[5],p=l[9],y=l[2],m=l[6],g=l[10];if(Math.abs(c-h)<.01&&Math.abs(d-y)<.01&&Math.abs(p-m)<.01){if(Math.abs(c+h)<.1&&Math.abs(d+y)<.1&&Math.abs(p+m)<.1&&Math.abs(u+f+g-3)<.1)return this.set(1,0,0,0),this;t=Math.PI;let A=(u+1)/2,M=(f+1)/2,w=(g+1)/2,b=(c+h)/4,x=(d+y)/4,L=(p+m)/4;return A>M&&A>w?A<.01?(a=0,i=.707106781,r=.707106781):(a=Math.sqrt(A),i=b/a,r=x/a):M>w?M<.01?(a=.707106781,i=0,r=.707106781):(i=Math.sqrt(M),a=b/i,r=L/i):w<.01?(a=.707106781,i=.707106781,r=0):(r=Math.sqrt(w),a=x/r,i=L/r),this.set(a,i,r,t),this}let v=Math.sqrt((m-p)*(m-p)+(d-y)*(d-y)+(h-c)*(h-c));return Math.abs(v)<.001&&(v=1),this.x=(m-p)/v,this.y=(d-y)/v,this.z=(h-c)/v,this.w=Math.acos((u+f+g-1)/2),this}setFromMatrixPosition(e){let t=e.elements;return this.x=t[12],this.y=t[13],this.z=t[14],this.w=t[15],this}min(e){return this.x=Math.min(this.x,e.x),this.y=Math.min(this.y,e.y),this.z=Math.min(this.z,e.z),this.w=Math.min(this.w,e.w),this}max(e){return this.x=Math.max(this.x,e.x),this.y=Math.max(this.y,e.y),this.z=Math.max(this.z,e.z),this.w=Math.max(this.w,e.w),this}clamp(e,t){return this.x=ze(this.x,e.x,t.x),this.y=ze(this.y,e.y,t.y),this.z=ze(this.z,e.z,t.z),this.w=ze(this.w,e.w,t.w),this}clampScalar(e,t){return this.x=ze(this.x,e,t),this.y=ze(this.y,e,t),this.z=ze(this.z,e,t),this.w=ze(this.w,e,t),this}clampLength(e,t){let a=this.length();return this.divideScalar(a||1).multiplyScalar(ze(a,e,t))}floor(){return this.x=Math.floor(this.x),this.y=Math.floor(this.y),this.z=Math.floor(this.z),this.w=Math.floor(this.w),this}ceil(){return this.x=Math.ceil(this.x),this.y=Math.ceil(this.y),this.z=Math.ceil(this.z),this.w=Math.ceil(this.w),this}round(){return this.x=Math.round(this.x),this.y=Math.round(this.y),this.z=Math.round(this.z),this.w=Math.round(this.w),this}roundToZero(){return this.x=Math.trunc(this.x),this.y=Math.trunc(this.y),this.z=Math.trunc(this.z),this.w=Math.trunc(this.w),this}negate(){return this.x=-this.x,this.y=-this.y,this.z=-this.z,this.w=-this.w,this}dot(e){return this.x*e.x+this.y*e.y+this.z*e.z+this.w*e.w}lengthSq(){return this.x*this.x+this.y*this.y+this.z*this.z+this.w*this.w}length(){return Math.sqrt(this.x*this.x+this.y*this.y+this.z*this.z+this.w*this.w)}manhattanLength(){return Math.abs(this.x)+Math.abs(this.y)+Math.abs(this.z)+Math.abs(this.w)}normalize(){return this.divideScalar(this.length()||1)}setLength(e){return this.normalize().multiplyScalar(e)}lerp(e,t){return this.x+=(e.x-this.x)*t,this.y+=(e.y-this.y)*t,this.z+=(e.z-this.z)*t,this.w+=(e.w-this.w)*t,this}lerpVectors(e,t,a){return this.x=e.x+(t.x-e.x)*a,this.y=e.y+(t.y-e.y)*a,this.z=e.z+(t.z-e.z)*a,this.w=e.w+(t.w-e.w)*a,this}equals(e){return e.x===this.x&&e.y===this.y&&e.z===this.z&&e.w===this.w}fromArray(e,t=0){return this.x=e[t],this.y=e[t+1],this.z=e[t+2],this.w=e[t+3],this}toArray(e=[],t=0){return e[t]=this.x,e[t+1]=this.y,e[t+2]=this.z,e[t+3]=this.w,e}fromBufferAttribute(e,t){return this.x=e.getX(t),this.y=e.getY(t),this.z=e.getZ(t),this.w=e.getW(t),this}random(){return this.x=Math.random(),this.y=Math.random(),this.z=Math.random(),this.w=Math.random(),this}*[Symbol.iterator](){yield this.x,yield this.y,yield this.z,yield this.w}},af=class extends ka{constructor(e=1,t=1,a={}){super(),a=Object.assign({generateMipmaps:!1,internalFormat:null,minFilter:en,depthBuffer:!0,stencilBuffer:!1,resolveColorBuffer:!0,resolveDepthBuffer:!0,resolveStencilBuffer:!0,storeMultisampledColorBuffer:!0,storeMultisampledDepthBuffer:!0,storeMultisampledStencilBuffer:!0,depthTexture:null,samples:0,count:1,depth:1,multiview:!1,useArrayDepthTexture:!1},a),this.isRenderTarget=!0,this.width=e,this.height=t,this.depth=a.depth,this.scissor=new Ke(0,0,e,t),this.scissorTest=!1,this.viewport=new Ke(0,0,e,t),this.textures=[];let i=a.count;for(let r=0;r<i;r++)this.textures[r]=new ln({width:e,height:t,depth:a.depth}),this.textures[r].isRenderTargetTexture=!0,this.textures[r].renderTarget=this;this._setTextureOptions(a),this.depthBuffer=a.depthBuffer,this.stencilBuffer=a.stencilBuffer,this.resolveColorBuffer=a.resolveColorBuffer,this.resolveDepthBuffer=a.resolveDepthBuffer,this.resolveStencilBuffer=a.resolveStencilBuffer,this.storeMultisampledColorBuffer=a.storeMultisampledColorBuffer,this.storeMultisampledDepthBuffer=a.storeMultisampledDepthBuffer,this.storeMultisampledStencilBuffer=a.storeMultisampledStencilBuffer,this._depthTexture=null,this.depthTexture=a.depthTexture,this.samples=a.samples,this.multiview=a.multiview,this.useArrayDepthTexture=a.useArrayDepthTexture}_setTextureOptions(e={}){let t={minFilter:en,generateMipmaps:!1,flipY:!1,internalFormat:null};e.mapping!==void 0&&(t.mapping=e.mapping),e.wrapS!==void 0&&(t.wrapS=e.wrapS),e.wrapT!==void 0&&(t.wrapT=e.wrapT),e.wrapR!==void 0&&(t.wrapR=e.wrapR),e.magFilter!==void 0&&(t.magFilter=e.magFilter),e.minFilter!==void 0&&(t.minFilter=e.minFilter),e.format!==void 0&&(t.format=e.format),e.type!==void 0&&(t.type=e.type),e.anisotropy!==void 0&&(t.anisotropy=e.anisotropy),e.colorSpace!==void 0&&(t.colorSpace=e.colorSpace),e.flipY!==void 0&&(t.flipY=e.flipY),e.generateMipmaps!==void 0&&(t.generateMipmaps=e.generateMipmaps),e.mipmapsAutoUpdate!==void 0&&(t.mipmapsAutoUpdate=e.mipmapsAutoUpdate),e.internalFormat!==void 0&&(t.internalFormat=e.internalFormat);for(let a=0;a<this.textures.length;a++)this.textures[a].setValues(t)}get texture(){return this.textures[0]}set texture(e){this.textures[0]=e}set depthTexture(e){this._depthTexture!==null&&this._depthTexture.renderTarget===this&&(this._depthTexture.renderTarget=null),e!==null&&e.renderTarget===null&&(e.renderTarget=this),this._depthTexture=e}get depthTexture(){return this._depthTexture}setSize(e,t,a=1){if(this.width!==e||this.height!==t||this.depth!==a){this.width=e,this.height=t,this.depth=a;for(let r=0,s=this.textures.length;r<s;r++){let o=this.textures[r],l=o.images?o.images[0]:o.image;l.width=e,l.height=t,l.depth=a,o.isData3DTexture!==!0&&(o.isArrayTexture=l.depth>1)}let i=this._depthTexture;this.textures.length===0&&i!==null&&i.renderTarget===this&&(i.image.width=e,i.image.height=t,i.image.depth=a),this.dispose()}this.viewport.set(0,0,e,t),this.scissor.set(0,0,e,t)}clone(){return new this.constructor().copy(this)}copy(e){this.width=e.width,this.height=e.height,this.depth=e.depth,this.scissor.copy(e.scissor),this.scissorTest=e.scissorTest,this.viewport.copy(e.viewport),this.textures.length=0;for(let t=0,a=e.textures.length;t<a;t++){this.textures[t]=e.textures[t].clone(),this.textures[t].isRenderTargetTexture=!0,this.textures[t].renderTarget=this;let i=Object.assign({},e.textures[t].image);this.textures[t].source=new yo(i)}if(this.depthBuffer=e.depthBuffer,this.stencilBuffer=e.stencilBuffer,this.resolveColorBuffer=e.resolveColorBuffer,this.resolveDepthBuffer=e.resolveDepthBuffer,this.resolveStencilBuffer=e.resolveStencilBuffer,this.storeMultisampledColorBuffer=e.storeMultisampledColorBuffer,this.storeMultisampledDepthBuffer=e.storeMultisampledDepthBuffer,this.storeMultisampledStencilBuffer=e.storeMultisampledStencilBuffer,e.depthTexture!==null)if(e.depthTexture.renderTarget===e){let t=e.depthTexture.clone();t.renderTarget=null,this.depthTexture=t}else this.depthTexture=e.depthTexture;else this.depthTexture=null;return this.samples=e.samples,this.multiview=e.multiview,this.useArrayDepthTexture=e.useArrayDepthTexture,this}dispose(){this.dispatchEvent({type:"dispose"})}},na=class extends af{constructor(e=1,t=1,a={}){super(e,t,a),this.isWebGLRenderTarget=!0}},zl=class extends ln{constructor(e=null,t=1,a=1,i=1){super(null),this.isDataArrayTexture=!0,this.image={data:e,width:t,height:a,depth:i},this.magFilter=vt,this.minFilter=vt,this.wrapR=pa,this.generateMipmaps=!1,this.flipY=!1,this.unpackAlignment=1,this.layerUpdates=new Set}copy(e){return super.copy(e),this.wrapR=e.wrapR,this}addLayerUpdate(e){this.layerUpdates.add(e)}clearLayerUpdates(){this.layerUpdates.clear()}};var rf=class extends ln{constructor(e=null,t=1,a=1,i=1){super(null),this.isData3DTexture=!0,this.image={data:e,width:t,height:a,depth:i},this.magFilter=vt,this.minFilter=vt,this.wrapR=pa,this.generateMipmaps=!1,this.flipY=!1,this.unpackAlignment=1}copy(e){return super.copy(e),this.wrapR=e.wrapR,this}};var Ge=class n{static{this.prototype.isMatrix4=!0}constructor(e,t,a,i,r,s,o,l,u,c,d,h,f,p,y,m){this.elements=[1,0,0,0,0,1,0,0,0,0,1,0,0,0,0,1],e!==void 0&&this.set(e,t,a,i,r,s,o,l,u,c,d,h,f,p,y,m)}set(e,t,a,i,r,s,o,l,u,c,d,h,f,p,y,m){let g=this.elements;return g[0]=e,g[4]=t,g[8]=a,g[12]=i,g[1]=r,g[5]=s,g[9]=o,g[13]=l,g[2]=u,g[6]=c,g[10]=d,g[14]=h,g[3]=f,g[7]=p,g[11]=y,g[15]=m,this}identity(){return this.set(1,0,0,0,0,1,0,0,0,0,1,0,0,0,0,1),this}clone(){return new n().fromArray(this.elements)}copy(e){let t=this.elements,a=e.elements;return t[0]=a[0],t[1]=a[1],t[2]=a[2],t[3]=a[3],t[4]=a[4],t[5]=a[5],t[6]=a[6],t[7]=a[7],t[8]=a[8],t[9]=a[9],t[10]=a[10],t[11]=a[11],t[12]=a[12],t[13]=a[13],t[14]=a[14],t[15]=a[15],this}copyPosition(e){let t=this.elements,a=e.elements;return t[12]=a[12],t[13]=a[13],t[14]=a[14],this}setFromMatrix3(e){let t=e.elements;return this.set(t[0],t[3],t[6],0,t[1],t[4],t[7],0,t[2],t[5],t[8],0,0,0,0,1),this}extractBasis(e,t,a){return this.determinantAffine()===0?(e.set(1,0,0),t.set(0,1,0),a.set(0,0,1),this):(e.setFromMatrixColumn(this,0),t.setFromMatrixColumn(this,1),a.setFromMatrixColumn(this,2),this)}makeBasis(e,t,a){return this.set(e.x,t.x,a.x,0,e.y,t.y,a.y,0,e.z,t.z,a.z,0,0,0,0,1),this}extractRotation(e){if(e.determinantAffine()===0)return this.identity();let t=this.elements,a=e.elements,i=1/Ks.setFromMatrixColumn(e,0).length(),r=1/Ks.setFromMatrixColumn(e,1).length(),s=1/Ks.setFromMatrixColumn(e,2).length();return t[0]=a[0]*i,t[1]=a[1]*i,t[2]=a[2]*i,t[3]=0,t[4]=a[4]*r,t[5]=a[5]*r,t[6]=a[6]*r,t[7]=0,t[8]=a[8]*s,t[9]=a[9]*s,t[10]=a[10]*s,t[11]=0,t[12]=0,t[13]=0,t[14]=0,t[15]=1,this}makeRotationFromEuler(e){let t=this.elements,a=e.x,i=e.y,r=e.z,s=Math.cos(a),o=Math.sin(a),l=Math.cos(i),u=Math.sin(i),c=Math.cos(r),d=Math.sin(r);if(e.order==="XYZ"){let h=s*c,f=s*d,p=o*c,y=o*d;t[0]=l*c,t[4]=-l*d,t[8]=u,t[1]=f+p*u,t[5]=h-y*u,t[9]=-o*l,t[2]=y-h*u,t[6]=p+f*u,t[10]=s*l}else if(e.order==="YXZ"){let h=l*c,f=l*d,p=u*c,y=u*d;t[0]=h+y*o,t[4]=p*o-f,t[8]=s*u,t[1]=s*d,t[5]=s*c,t[9]=-o,t[2]=f*o-p,t[6]=y+h*o,t[10]=s*l}else if(e.order==="ZXY"){let h=l*c,f=l*d,p=u*c,y=u*d;t[0]=h-y*o,t[4]=-s*d,t[8]=p+f*o,t[1]=f+p*o,t[5]=s*c,t[9]=y-h*o,t[2]=-s*u,t[6]=o,t[10]=s*l}else if(e.order==="ZYX"){let h=s*c,f=s*d,p=o*c,y=o*d;t[0]=l*c,t[4]=p*u-f,t[8]=h*u+y,t[1]=l*d,t[5]=y*u+h,t[9]=f*u-p,t[2]=-u,t[6]=o*l,t[10]=s*l}else if(e.order==="YZX"){let h=s*l,f=s*u,p=o*l,y=o*u;t[0]=l*c,t[4]=y-h*d,t[8]=p*d+f,t[1]=d,t[5]=s*c,t[9]=-o*c,t[2]=-u*c,t[6]=f*d+p,t[10]=h-y*d}else if(e.order==="XZY"){let h=s*l,f=s*u,p=o*l,y=o*u;t[0]=l*c,t[4]=-d,t[8]=u*c,t[1]=h*d+y,t[5]=s*c,t[9]=f*d-p,t[2]=p*d-f,t[6]=o*c,t[10]=y*d+h}return t[3]=0,t[7]=0,t[11]=0,t[12]=0,t[13]=0,t[14]=0,t[15]=1,this}makeRotationFromQuaternion(e){return this.compose(fC,e,hC)}lookAt(e,t,a){let i=this.elements;return Qn.subVectors(e,t),Qn.lengthSq()===0&&(Qn.z=1),Qn.normalize(),ir.crossVectors(a,Qn),ir.lengthSq()===0&&(Math.abs(a.z)===1?Qn.x+=1e-4:Qn.z+=1e-4,Qn.normalize(),ir.crossVectors(a,Qn)),ir.normalize(),hd.crossVectors(Qn,ir),i[0]=ir.x,i[4]=hd.x,i[8]=Qn.x,i[1]=ir.y,i[5]=hd.y,i[9]=Qn.y,i[2]=ir.z,i[6]=hd.z,i[10]=Qn.z,this}multiply(e){return this.multiplyMatrices(this,e)}premultiply(e){return this.multiplyMatrices(e,this)}multiplyMatrices(e,t){let a=e.elements,i=t.elements,r=this.elements,s=a[0],o=a[4],l=a[8],u=a[12],c=a[1],d=a[5],h=a[9],f=a[13],p=a[2],y=a[6],m=a[10],g=a[14],v=a[3],A=a[7],M=a[11],w=a[15],b=i[0],x=i[4],L=i[8],O=i[12],C=i[1],B=i[5],z=i[9],N=i[13],V=i[2],q=i[6],j=i[10],W=i[14],Q=i[3],X=i[7],ee=i[11],_e=i[15];return r[0]=s*b+o*C+l*V+u*Q,r[4]=s*x+o*B+l*q+u*X,r[8]=s*L+o*z+l*j+u*ee,r[12]=s*O+o*N+l*W+u*_e,r[1]=c*b+d*C+h*V+f*Q,r[5]=c*x+d*B+h*q+f*X,r[9]=c*L+d*z+h*j+f*ee,r[13]=c*O+d*N+h*W+f*_e,r[2]=p*b+y*C+m*V+g*Q,r[6]=p*x+y*B+m*q+g*X,r[10]=p*L+y*z+m*j+g*ee,r[14]=p*O+y*N+m*W+g*_e,r[3]=v*b+A*C+M*V+w*Q,r[7]=v*x+A*B+M*q+w*X,r[11]=v*L+A*z+M*j+w*ee,r[15]=v*O+A*N+M*W+w*_e,this}multiplyScalar(e){let t=this.elements;return t[0]*=e,t[4]*=e,t[8]*=e,t[12]*=e,t[1]*=e,t[5]*=e,t[9]*=e,t[13]*=e,t[2]*=e,t[6]*=e,t[10]*=e,t[14]*=e,t[3]*=e,t[7]*=e,t[11]*=e,t[15]*=e,this}determinant(){let e=this.elements,t=e[0],a=e[4],i=e[8],r=e[12],s=e[1],o=e[5],l=e[9],u=e[13],c=e[2],d=e[6],h=e[10],f=e[14],p=e[3],y=e[7],m=e[11],g=e[15],v=l*f-u*h,A=o*f-u*d,M=o*h-l*d,w=s*f-u*c,b=s*h-l*c,x=s*d-o*c;return t*(y*v-m*A+g*M)-a*(p*v-m*w+g*b)+i*(p*A-y*w+g*x)-r*(p*M-y*b+m*x)}determinantAffine(){let e=this.elements,t=e[0],a=e[4],i=e[8],r=e[1],s=e[5],o=e[9],l=e[2],u=e[6],c=e[10];return t*(s*c-o*u)-a*(r*c-o*l)+i*(r*u-s*l)}transpose(){let e=this.elements,t;return t=e[1],e[1]=e[4],e[4]=t,t=e[2],e[2]=e[8],e[8]=t,t=e[6],e[6]=e[9],e[9]=t,t=e[3],e[3]=e[12],e[12]=t,t=e[7],e[7]=e[13],e[13]=t,t=e[11],e[11]=e[14],e[14]=t,this}setPosition(e,t,a){let i=this.elements;return e.isVector3?(i[12]=e.x,i[13]=e.y,i[14]=e.z):(i[12]=e,i[13]=t,i[14]=a),this}invert(){let e=this.elements,t=e[0],a=e[1],i=e[2],r=e[3],s=e[4],o=e[5],l=e[6],u=e[7],c=e[8],d=e[9],h=e[10],f=e[11],p=e[12],y=e[13],m=e[14],g=e[15],v=t*o-a*s,A=t*l-i*s,M=t*u-r*s,w=a*l-i*o,b=a*u-r*o,x=i*u-r*l,L=c*y-d*p,O=c*m-h*p,C=c*g-f*p,B=d*m-h*y,z=d*g-f*y,N=h*g-f*m,V=v*N-A*z+M*B+w*C-b*O+x*L;if(V===0)return this.set(0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0);let q=1/V;return e[0]=(o*N-l*z+u*B)*q,e[1]=(i*z-a*N-r*B)*q,e[2]=(y*x-m*b+g*w)*q,e[3]=(h*b-d*x-f*w)*q,e[4]=(l*C-s*N-u*O)*q,e[5]=(t*N-i*C+r*O)*q,e[6]=(m*M-p*x-g*A)*q,e[7]=(c*x-h*M+f*A)*q,e[8]=(s*z-o*C+u*L)*q,e[9]=(a*C-t*z-r*L)*q,e[10]=(p*b-y*M+g*v)*q,e[11]=(d*M-c*b-f*v)*q,e[12]=(o*O-s*B-l*L)*q,e[13]=(t*B-a*O+i*L)*q,e[14]=(y*A-p*w-m*v)*q,e[15]=(c*w-d*A+h*v)*q,this}scale(e){let t=this.elements,a=e.x,i=e.y,r=e.z;return t[0]*=a,t[4]*=i,t[8]*=r,t[1]*=a,t[5]*=i,t[9]*=r,t[2]*=a,t[6]*=i,t[10]*=r,t[3]*=a,t[7]*=i,t[11]*=r,this}getMaxScaleOnAxis(){let e=this.elements,t=e[0]*e[0]+e[1]*e[1]+e[2]*e[2],a=e[4]*e[4]+e[5]*e[5]+e[6]*e[6],i=e[8]*e[8]+e[9]*e[9]+e[10]*e[10];return Math.sqrt(Math.max(t,a,i))}makeTranslation(e,t,a){return e.isVector3?this.set(1,0,0,e.x,0,1,0,e.y,0,0,1,e.z,0,0,0,1):this.set(1,0,0,e,0,1,0,t,0,0,1,a,0,0,0,1),this}makeRotationX(e){let t=Math.cos(e),a=Math.sin(e);return this.set(1,0,0,0,0,t,-a,0,0,a,t,0,0,0,0,1),this}makeRotationY(e){let t=Math.cos(e),a=Math.sin(e);return this.set(t,0,a,0,0,1,0,0,-a,0,t,0,0,0,0,1),this}makeRotationZ(e){let t=Math.cos(e),a=Math.sin(e);return this.set(t,-a,0,0,a,t,0,0,0,0,1,0,0,0,0,1),this}makeRotationAxis(e,t){let a=Math.cos(t),i=Math.sin(t),r=1-a,s=e.x,o=e.y,l=e.z,u=r*s,c=r*o;return this.set(u*s+a,u*o-i*l,u*l+i*o,0,u*o+i*l,c*o+a,c*l-i*s,0,u*l-i*o,c*l+i*s,r*l*l+a,0,0,0,0,1),this}makeScale(e,t,a){return this.set(e,0,0,0,0,t,0,0,0,0,a,0,0,0,0,1),this}makeShear(e,t,a,i,r,s){return this.set(1,a,r,0,e,1,s,0,t,i,1,0,0,0,0,1),this}compose(e,t,a){let i=this.elements,r=t._x,s=t._y,o=t._z,l=t._w,u=r+r,c=s+s,d=o+o,h=r*u,f=r*c,p=r*d,y=s*c,m=s*d,g=o*d,v=l*u,A=l*c,M=l*d,w=a.x,b=a.y,x=a.z;return i[0]=(1-(y+g))*w,i[1]=(f+M)*w,i[2]=(p-A)*w,i[3]=0,i[4]=(f-M)*b,i[5]=(1-(h+g))*b,i[6]=(m+v)*b,i[7]=0,i[8]=(p+A)*x,i[9]=(m-v)*x,i[10]=(1-(h+y))*x,i[11]=0,i[12]=e.x,i[13]=e.y,i[14]=e.z,i[15]=1,this}decompose(e,t,a){let i=this.elements;e.x=i[12],e.y=i[13],e.z=i[14];let r=this.determinantAffine();if(r===0)return a.set(1,1,1),t.identity(),this;let s=Ks.set(i[0],i[1],i[2]).length(),o=Ks.set(i[4],i[5],i[6]).length(),l=Ks.set(i[8],i[9],i[10]).length();r<0&&(s=-s),Fa.copy(this);let u=1/s,c=1/o,d=1/l;return Fa.elements[0]*=u,Fa.elements[1]*=u,Fa.elements[2]*=u,Fa.elements[4]*=c,Fa.elements[5]*=c,Fa.elements[6]*=c,Fa.elements[8]*=d,Fa.elements[9]*=d,Fa.elements[10]*=d,t.setFromRotationMatrix(Fa),a.x=s,a.y=o,a.z=l,this}makePerspective(e,t,a,i,r,s,o=ma,l=!1){let u=this.elements,c=2*r/(t-e),d=2*r/(a-i),h=(t+e)/(t-e),f=(a+i)/(a-i),p,y;if(l)p=r/(s-r),y=s*r/(s-r);else if(o===ma)p=-(s+r)/(s-r),y=-2*s*r/(s-r);else if(o===mo)p=-s/(s-r),y=-s*r/(s-r);else throw new Error("THREE.Matrix4.makePerspective(): Invalid coordinate system: "+o);return u[0]=c,u[4]=0,u[8]=h,u[12]=0,u[1]=0,u[5]=d,u[9]=f,u[13]=0,u[2]=0,u[6]=0,u[10]=p,u[14]=y,u[3]=0,u[7]=0,u[11]=-1,u[15]=0,this}makeOrthographic(e,t,a,i,r,s,o=ma,l=!1){let u=this.elements,c=2/(t-e),d=2/(a-i),h=-(t+e)/(t-e),f=-(a+i)/(a-i),p,y;if(l)p=1/(s-r),y=s/(s-r);else if(o===ma)p=-2/(s-r),y=-(s+r)/(s-r);else if(o===mo)p=-1/(s-r),y=-r/(s-r);else throw new Error("THREE.Matrix4.makeOrthographic(): Invalid coordinate system: "+o);return u[0]=c,u[4]=0,u[8]=0,u[12]=h,u[1]=0,u[5]=d,u[9]=0,u[13]=f,u[2]=0,u[6]=0,u[10]=p,u[14]=y,u[3]=0,u[7]=0,u[11]=0,u[15]=1,this}equals(e){let t=this.elements,a=e.elements;for(let i=0;i<16;i++)if(t[i]!==a[i])return!1;return!0}fromArray(e,t=0){for(let a=0;a<16;a++)this.elements[a]=e[a+t];return this}toArray(e=[],t=0){let a=this.elements;return e[t]=a[0],e[t+1]=a[1],e[t+2]=a[2],e[t+3]=a[3],e[t+4]=a[4],e[t+5]=a[5],e[t+6]=a[6],e[t+7]=a[7],e[t+8]=a[8],e[t+9]=a[9],e[t+10]=a[10],e[t+11]=a[11],e[t+12]=a[12],e[t+13]=a[13],e[t+14]=a[14],e[t+15]=a[15],e}},Ks=new R,Fa=new Ge,fC=new R(0,0,0),hC=new R(1,1,1),ir=new R,hd=new R,Qn=new R,QS=new Ge,ev=new mt,xa=class n{constructor(e=0,t=0,a=0,i=n.DEFAULT_ORDER){this.isEuler=!0,this._x=e,this._y=t,this._z=a,this._order=i}get x(){return this._x}set x(e){this._x=e,this._onChangeCallback()}get y(){return this._y}set y(e){this._y=e,this._onChangeCallback()}get z(){return this._z}set z(e){this._z=e,this._onChangeCallback()}get order(){return this._order}set order(e){this._order=e,this._onChangeCallback()}set(e,t,a,i=this._order){return this._x=e,this._y=t,this._z=a,this._order=i,this._onChangeCallback(),this}clone(){return new this.constructor(this._x,this._y,this._z,this._order)}copy(e){return this._x=e._x,this._y=e._y,this._z=e._z,this._order=e._order,this._onChangeCallback(),this}setFromRotationMatrix(e,t=this._order,a=!0){let i=e.elements,r=i[0],s=i[4],o=i[8],l=i[1],u=i[5],c=i[9],d=i[2],h=i[6],f=i[10];switch(t){case"XYZ":this._y=Math.asin(ze(o,-1,1)),Math.abs(o)<.9999999?(this._x=Math.atan2(-c,f),this._z=Math.atan2(-s,r)):(this._x=Math.atan2(h,u),this._z=0);break;case"YXZ":this._x=Math.asin(-ze(c,-1,1)),Math.abs(c)<.9999999?(this._y=Math.atan2(o,f),this._z=Math.atan2(l,u)):(this._y=Math.atan2(-d,r),this._z=0);break;case"ZXY":this._x=Math.asin(ze(h,-1,1)),Math.abs(h)<.9999999?(this._y=Math.atan2(-d,f),this._z=Math.atan2(-s,u)):(this._y=0,this._z=Math.atan2(l,r));break;case"ZYX":this._y=Math.asin(-ze(d,-1,1)),Math.abs(d)<.9999999?(this._x=Math.atan2(h,f),this._z=Math.atan2(l,r)):(this._x=0,this._z=Math.atan2(-s,u));break;case"YZX":this._z=Math.asin(ze(l,-1,1)),Math.abs(l)<.9999999?(this._x=Math.atan2(-c,u),this._y=Math.atan2(-d,r)):(this._x=0,this._y=Math.atan2(o,f));break;case"XZY":this._z=Math.asin(-ze(s,-1,1)),Math.abs(s)<.9999999?(this._x=Math.atan2(h,u),this._y=Math.atan2(o,r)):(this._x=Math.atan2(-c,f),this._y=0);break;default:Ce("Euler: .setFromRotationMatrix() encountered an unknown order: "+t)}return this._order=t,a===!0&&this._onChangeCallback(),this}setFromQuaternion(e,t,a){return QS.makeRotationFromQuaternion(e),this.setFromRotationMatrix(QS,t,a)}setFromVector3(e,t=this._order){return this.set(e.x,e.y,e.z,t)}reorder(e){return ev.setFromEuler(this),this.setFromQuaternion(ev,e)}equals(e){return e._x===this._x&&e._y===this._y&&e._z===this._z&&e._order===this._order}fromArray(e){return this._x=e[0],this._y=e[1],this._z=e[2],e[3]!==void 0&&(this._order=e[3]),this._onChangeCallback(),this}toArray(e=[],t=0){return e[t]=this._x,e[t+1]=this._y,e[t+2]=this._z,e[t+3]=this._order,e}_onChange(e){return this._onChangeCallback=e,this}_onChangeCallback(){}*[Symbol.iterator](){yield this._x,yield this._y,yield this._z,yield this._order}};xa.DEFAULT_ORDER="XYZ";var _o=class{constructor(){this.mask=1}set(e){this.mask=(1<<e|0)>>>0}enable(e){this.mask|=1<<e|0}enableAll(){this.mask=-1}toggle(e){this.mask^=1<<e|0}disable(e){this.mask&=~(1<<e|0)}disableAll(){this.mask=0}test(e){return(this.mask&e.mask)!==0}isEnabled(e){return(this.mask&(1<<e|0))!==0}},pC=0,tv=new R,Js=new mt,Ci=new Ge,pd=new R,El=new R,mC=new R,gC=new mt,nv=new R(1,0,0),av=new R(0,1,0),iv=new R(0,0,1),rv={type:"added"},xC={type:"removed"},$s={type:"childadded",child:null},Rm={type:"childremoved",child:null},Pm=!0,Dm=!0,Bt=class n extends ka{constructor(){super(),this.isObject3D=!0,Object.defineProperty(this,"id",{value:pC++}),this.uuid=si(),this.name="",this.type="Object3D",this.parent=null,this.children=[],this.up=n.DEFAULT_UP.clone();let e=new R,t=new xa,a=new mt,i=new R(1,1,1);function r(){a.setFromEuler(t,!1)}function s(){t.setFromQuaternion(a,void 0,!1)}t._onChange(r),a._onChange(s),Object.defineProperties(this,{position:{configurable:!0,enumerable:!0,value:e},rotation:{configurable:!0,enumerable:!0,value:t},quaternion:{configurable:!0,enumerable:!0,value:a},scale:{configurable:!0,enumerable:!0,value:i},modelViewMatrix:{value:new Ge},normalMatrix:{value:new Ve}}),this.matrix=new Ge,this.matrixWorld=new Ge,this.matrixAutoUpdate=Pm,this.matrixWorldAutoUpdate=Dm,this.matrixWorldNeedsUpdate=!1,this.layers=new _o,this.visible=!0,this.castShadow=!1,this.receiveShadow=!1,this.frustumCulled=!0,this.renderOrder=0,this.animations=[],this.customDepthMaterial=void 0,this.customDistanceMaterial=void 0,this.static=!1,this.userData={},this.pivot=null}onBeforeShadow(){}onAfterShadow(){}onBeforeRender(){}onAfterRender(){}applyMatrix4(e){this.matrixAutoUpdate&&this.updateMatrix(),this.matrix.premultiply(e),this.matrix.decompose(this.position,this.quaternion,this.scale),this.pivot!==null&&this.position.copy(this.pivot).applyMatrix4(this.matrix).sub(this.pivot)}applyQuaternion(e){return this.quaternion.premultiply(e),this}setRotationFromAxisAngle(e,t){this.quaternion.setFromAxisAngle(e,t)}setRotationFromEuler(e){this.quaternion.setFromEuler(e,!0)}setRotationFromMatrix(e){this.quaternion.setFromRotationMatrix(e)}setRotationFromQuaternion(e){this.quaternion.copy(e)}rotateOnAxis(e,t){return Js.setFromAxisAngle(e,t),this.quaternion.multiply(Js),this}rotateOnWorldAxis(e,t){return Js.setFromAxisAngle(e,t),this.quaternion.premultiply(Js),this}rotateX(e){return this.rotateOnAxis(nv,e)}rotateY(e){return this.rotateOnAxis(av,e)}rotateZ(e){return this.rotateOnAxis(iv,e)}translateOnAxis(e,t){return tv.copy(e).applyQuaternion(this.quaternion),this.position.add(tv.multiplyScalar(t)),this}translateX(e){return this.translateOnAxis(nv,e)}translateY(e){return this.translateOnAxis(av,e)}translateZ(e){return this.translateOnAxis(iv,e)}localToWorld(e){return this.updateWorldMatrix(!0,!1),e.applyMatrix4(this.matrixWorld)}worldToLocal(e){return this.updateWorldMatrix(!0,!1),e.applyMatrix4(Ci.copy(this.matrixWorld).invert())}lookAt(e,t,a){e.isVector3?pd.copy(e):pd.set(e,t,a);let i=this.parent;this.updateWorldMatrix(!0,!1),El.setFromMatrixPosition(this.matrixWorld),this.isCamera||this.isLight?Ci.lookAt(El,pd,this.up):Ci.lookAt(pd,El,this.up),this.quaternion.setFromRotationMatrix(Ci),i&&(Ci.extractRotation(i.matrixWorld),Js.setFromRotationMatrix(Ci),this.quaternion.premultiply(Js.invert()))}add(e){if(arguments.length>1){for(let t=0;t<arguments.length;t++)this.add(arguments[t]);return this}return e===this?(Ne("Object3D.add: object can't be added as a child of itself.",e),this):(e&&e.isObject3D?(e.removeFromParent(),e.parent=this,this.children.push(e),e.dispatchEvent(rv),$s.child=e,this.dispatchEvent($s),$s.child=null):Ne("Object3D.add: object not an instance of THREE.Object3D.",e),this)}remove(e){if(arguments.length>1){for(let a=0;a<arguments.length;a++)this.remove(arguments[a]);return this}let t=this.children.indexOf(e);return t!==-1&&(e.parent=null,this.children.splice(t,1),e.dispatchEvent(xC),Rm.child=e,this.dispatchEvent(Rm),Rm.child=null),this}removeFromParent(){let e=this.parent;return e!==null&&e.remove(this),this}clear(){return this.remove(...this.children)}attach(e){return this.updateWorldMatrix(!0,!1),Ci.copy(this.matrixWorld).invert(),e.parent!==null&&(e.parent.updateWorldMatrix(!0,!1),Ci.multiply(e.parent.matrixWorld)),e.applyMatrix4(Ci),e.removeFromParent(),e.parent=this,this.children.push(e),e.updateWorldMatrix(!1,!0),e.dispatchEvent(rv),$s.child=e,this.dispatchEvent($s),$s.child=null,this}getObjectById(e){return this.getObjectByProperty("id",e)}getObjectByName(e){return this.getObjectByProperty("name",e)}getObjectByProperty(e,t){if(this[e]===t)return this;for(let a=0,i=this.children.length;a<i;a++){let s=this.children[a].getObjectByProperty(e,t);if(s!==void 0)return s}}getObjectsByProperty(e,t,a=[]){this[e]===t&&a.push(this);let i=this.children;for(let r=0,s=i.length;r<s;r++)i[r].getObjectsByProperty(e,t,a);return a}getWorldPosition(e){return this.updateWorldMatrix(!0,!1),e.setFromMatrixPosition(this.matrixWorld)}getWorldQuaternion(e){return this.updateWorldMatrix(!0,!1),this.matrixWorld.decompose(El,e,mC),e}getWorldScale(e){return this.updateWorldMatrix(!0,!1),this.matrixWorld.decompose(El,gC,e),e}getWorldDirection(e){this.updateWorldMatrix(!0,!1);let t=this.matrixWorld.elements;return e.set(t[8],t[9],t[10]).normalize()}raycast(){}intersectsFrustum(){return!0}traverse(e){e(this);let t=this.children;for(let a=0,i=t.length;a<i;a++)t[a].traverse(e)}traverseVisible(e){if(this.visible===!1)return;e(this);let t=this.children;for(let a=0,i=t.length;a<i;a++)t[a].traverseVisible(e)}traverseAncestors(e){let t=this.parent;t!==null&&(e(t),t.traverseAncestors(e))}updateMatrix(){this.matrix.compose(this.position,this.quaternion,this.scale);let e=this.pivot;if(e!==null){let t=e.x,a=e.y,i=e.z,r=this.matrix.elements;r[12]+=t-r[0]*t-r[4]*a-r[8]*i,r[13]+=a-r[1]*t-r[5]*a-r[9]*i,r[14]+=i-r[2]*t-r[6]*a-r[10]*i}this.matrixWorldNeedsUpdate=!0}updateMatrixWorld(e){this.matrixAutoUpdate&&this.updateMatrix(),(this.matrixWorldNeedsUpdate||e)&&(this.matrixWorldAutoUpdate===!0&&(this.parent===null?this.matrixWorld.copy(this.matrix):this.matrixWorld.multiplyMatrices(this.parent.matrixWorld,this.matrix)),this.matrixWorldNeedsUpdate=!1,e=!0);let t=this.children;for(let a=0,i=t.length;a<i;a++)t[a].updateMatrixWorld(e)}updateWorldMatrix(e,t,a=!1){let i=this.parent;if(e===!0&&i!==null&&i.updateWorldMatrix(!0,!1)===!0&&(a=!0),this.matrixAutoUpdate&&this.updateMatrix(),(this.matrixWorldNeedsUpdate||a)&&(this.matrixWorldAutoUpdate===!0&&(this.parent===null?this.matrixWorld.copy(this.matrix):this.matrixWorld.multiplyMatrices(this.parent.matrixWorld,this.matrix)),this.matrixWorldNeedsUpdate=!1,a=!0),t===!0){let r=this.children;for(let s=0,o=r.length;s<o;s++)r[s].updateWorldMatrix(!1,!0,a)}return a}toJSON(e){let t=e===void 0||typeof e=="string",a={};t&&(e={geometries:{},materials:{},textures:{},images:{},shapes:{},skeletons:{},animations:{},nodes:{}},a.metadata={version:4.7,type:"Object",generator:"Object3D.toJSON"});let i={};i.uuid=this.uuid,i.type=this.type,i.name=this.name,i.castShadow=this.castShadow,i.receiveShadow=this.receiveShadow,i.visible=this.visible,i.frustumCulled=this.frustumCulled,i.renderOrder=this.renderOrder,i.static=this.static,i.matrixAutoUpdate=this.matrixAutoUpdate,i.matrixWorldAutoUpdate=this.matrixWorldAutoUpdate,Object.keys(this.userData).length>0&&(i.userData=this.userData),i.layers=this.layers.mask,i.matrix=this.matrix.toArray(),i.up=this.up.toArray(),this.pivot!==null&&(i.pivot=this.pivot.toArray()),this.morphTargetDictionary!==void 0&&(i.morphTargetDictionary=Object.assign({},this.morphTargetDictionary)),this.morphTargetInfluences!==void 0&&(i.morphTargetInfluences=this.morphTargetInfluences.slice()),this.isMesh&&(i.count=this.count),this.isInstancedMesh&&(i.type="InstancedMesh",i.instanceMatrix=this.instanceMatrix.toJSON(),this.instanceColor!==null&&(i.instanceColor=this.instanceColor.toJSON()),this.morphTexture!==null&&(i.morphTexture=this.morphTexture.toJSON(e))),this.isBatchedMesh&&(i.type="BatchedMesh",i.perObjectFrustumCulled=this.perObjectFrustumCulled,i.sortObjects=this.sortObjects,i.drawRanges=this._drawRanges,i.reservedRanges=this._reservedRanges,i.geometryInfo=this._geometryInfo.map(o=>({...o,boundingBox:o.boundingBox?o.boundingBox.toJSON():void 0,boundingSphere:o.boundingSphere?o.boundingSphere.toJSON():void 0})),i.instanceInfo=this._instanceInfo.map(o=>({...o})),i.availableInstanceIds=this._availableInstanceIds.slice(),i.availableGeometryIds=this._availableGeometryIds.slice(),i.nextIndexStart=this._nextIndexStart,i.nextVertexStart=this._nextVertexStart,i.geometryCount=this._geometryCount,i.maxInstanceCount=this._maxInstanceCount,i.maxVertexCount=this._maxVertexCount,i.maxIndexCount=this._maxIndexCount,i.geometryInitialized=this._geometryInitialized,i.matricesTexture=this._matricesTexture.toJSON(e),i.indirectTexture=this._indirectTexture.toJSON(e),this._colorsTexture!==null&&(i.colorsTexture=this._colorsTexture.toJSON(e)),this.boundingSphere!==null&&(i.boundingSphere=this.boundingSphere.toJSON()),this.boundingBox!==null&&(i.boundingBox=this.boundingBox.toJSON()));function r(o,l){return o[l.uuid]===void 0&&(o[l.uuid]=l.toJSON(e)),l.uuid}if(this.isScene)this.background&&(this.background.isColor?i.background=this.background.toJSON():this.background.isTexture&&(i.background=this.background.toJSON(e).uuid)),this.environment&&this.environment.isTexture&&this.environment.isRenderTargetTexture!==!0&&(i.environment=this.environment.toJSON(e).uuid);else if(this.isMesh||this.isLine||this.isPoints){i.geometry=r(e.geometries,this.geometry);let o=this.geometry.parameters;if(o!==void 0&&o.shapes!==void 0){let l=o.shapes;if(Array.isArray(l))for(let u=0,c=l.length;u<c;u++){let d=l[u];r(e.shapes,d)}else r(e.shapes,l)}}if(this.isSkinnedMesh&&(i.bindMode=this.bindMode,i.bindMatrix=this.bindMatrix.toArray(),this.skeleton!==void 0&&(r(e.skeletons,this.skeleton),i.skeleton=this.skeleton.uuid)),this.material!==void 0)if(Array.isArray(this.material)){let o=[];for(let l=0,u=this.material.length;l<u;l++)o.push(r(e.materials,this.material[l]));i.material=o}else i.material=r(e.materials,this.material);if(this.children.length>0){i.children=[];for(let o=0;o<this.children.length;o++)i.children.push(this.children[o].toJSON(e).object)}if(this.animations.length>0){i.animations=[];for(let o=0;o<this.animations.length;o++){let l=this.animations[o];i.animations.push(r(e.animations,l))}}if(t){let o=s(e.geometries),l=s(e.materials),u=s(e.textures),c=s(e.images),d=s(e.shapes),h=s(e.skeletons),f=s(e.animations),p=s(e.nodes);o.length>0&&(a.geometries=o),l.length>0&&(a.materials=l),u.length>0&&(a.textures=u),c.length>0&&(a.images=c),d.length>0&&(a.shapes=d),h.length>0&&(a.skeletons=h),f.length>0&&(a.animations=f),p.length>0&&(a.nodes=p)}return a.object=i,a;function s(o){let l=[];for(let u in o){let c=o[u];delete c.metadata,l.push(c)}return l}}clone(e){return new this.constructor().copy(this,e)}copy(e,t=!0){if(this.name=e.name,this.up.copy(e.up),this.position.copy(e.position),this.rotation.order=e.rotation.order,this.quaternion.copy(e.quaternion),this.scale.copy(e.scale),this.pivot=e.pivot!==null?e.pivot.clone():null,this.matrix.copy(e.matrix),this.matrixWorld.copy(e.matrixWorld),this.matrixAutoUpdate=e.matrixAutoUpdate,this.matrixWorldAutoUpdate=e.matrixWorldAutoUpdate,this.matrixWorldNeedsUpdate=e.matrixWorldNeedsUpdate,this.layers.mask=e.layers.mask,this.visible=e.visible,this.castShadow=e.castShadow,this.receiveShadow=e.receiveShadow,this.frustumCulled=e.frustumCulled,this.renderOrder=e.renderOrder,this.static=e.static,this.animations=e.animations.slice(),this.userData=JSON.parse(JSON.stringify(e.userData)),t===!0)for(let a=0;a<e.children.length;a++){let i=e.children[a];this.add(i.clone())}return this}dispose(){this.dispatchEvent({type:"dispose"})}static get DEFAULT_MATRIX_AUTO_UPDATE(){return ga('Object3D: "DEFAULT_MATRIX_AUTO_UPDATE" has been deprecated. Set "matrixAutoUpdate" per object instead.'),Pm}static set DEFAULT_MATRIX_AUTO_UPDATE(e){ga('Object3D: "DEFAULT_MATRIX_AUTO_UPDATE" has been deprecated. Set "matrixAutoUpdate" per object instead.'),Pm=e}static get DEFAULT_MATRIX_WORLD_AUTO_UPDATE(){return ga('Object3D: "DEFAULT_MATRIX_WORLD_AUTO_UPDATE" has been deprecated. Set "matrixWorldAutoUpdate" per object instead.'),Dm}static set DEFAULT_MATRIX_WORLD_AUTO_UPDATE(e){ga('Object3D: "DEFAULT_MATRIX_WORLD_AUTO_UPDATE" has been deprecated. Set "matrixWorldAutoUpdate" per object instead.'),Dm=e}};Bt.DEFAULT_UP=new R(0,1,0);var Wn=class extends Bt{constructor(){super(),this.isGroup=!0,this.type="Group"}},yC={type:"move"},So=class{constructor(){this._targetRay=null,this._grip=null,this._hand=null}getHandSpace(){return this._hand===null&&(this._hand=new Wn,this._hand.matrixAutoUpdate=!1,this._hand.visible=!1,this._hand.joints={},this._hand.inputState={pinching:!1}),this._hand}getTargetRaySpace(){return this._targetRay===null&&(this._targetRay=new Wn,this._targetRay.matrixAutoUpdate=!1,this._targetRay.visible=!1,this._targetRay.hasLinearVelocity=!1,this._targetRay.linearVelocity=new R,this._targetRay.hasAngularVelocity=!1,this._targetRay.angularVelocity=new R),this._targetRay}getGripSpace(){return this._grip===null&&(this._grip=new Wn,this._grip.matrixAutoUpdate=!1,this._grip.visible=!1,this._grip.hasLinearVelocity=!1,this._grip.linearVelocity=new R,this._grip.hasAngularVelocity=!1,this._grip.angularVelocity=new R,this._grip.eventsEnabled=!1),this._grip}dispatchEvent(e){return this._targetRay!==null&&this._targetRay.dispatchEvent(e),this._grip!==null&&this._grip.dispatchEvent(e),this._hand!==null&&this._hand.dispatchEvent(e),this}connect(e){if(e&&e.hand){let t=this._hand;if(t)for(let a of e.hand.values())this._getHandJoint(t,a)}return this.dispatchEvent({type:"connected",data:e}),this}disconnect(e){return this.dispatchEvent({type:"disconnected",data:e}),this._targetRay!==null&&(this._targetRay.visible=!1),this._grip!==null&&(this._grip.visible=!1),this._hand!==null&&(this._hand.visible=!1),this}update(e,t,a){let i=null,r=null,s=null,o=this._targetRay,l=this._grip,u=this._hand;if(e&&t.session.visibilityState!=="visible-blurred"){if(u&&e.hand){s=!0;for(let y of e.hand.values()){let m=t.getJointPose(y,a),g=this._getHandJoint(u,y);m!==null&&(g.matrix.fromArray(m.transform.matrix),g.matrix.decompose(g.position,g.quaternion,g.scale),g.matrixWorldNeedsUpdate=!0,g.jointRadius=m.radius),g.visible=m!==null}let c=u.joints["index-finger-tip"],d=u.joints["thumb-tip"],h=c.position.distanceTo(d.position),f=.02,p=.005;u.inputState.pinching&&h>f+p?(u.inputState.pinching=!1,this.dispatchEvent({type:"pinchend",handedness:e.handedness,target:this})):!u.inputState.pinching&&h<=f-p&&(u.inputState.pinching=!0,this.dispatchEvent({type:"pinchstart",handedness:e.handedness,target:this}))}else l!==null&&e.gripSpace&&(r=t.getPose(e.gripSpace,a),r!==null&&(l.matrix.fromArray(r.transform.matrix),l.matrix.decompose(l.position,l.quaternion,l.scale),l.matrixWorldNeedsUpdate=!0,r.linearVelocity?(l.hasLinearVelocity=!0,l.linearVelocity.copy(r.linearVelocity)):l.hasLinearVelocity=!1,r.angularVelocity?(l.hasAngularVelocity=!0,l.angularVelocity.copy(r.angularVelocity)):l.hasAngularVelocity=!1,l.eventsEnabled&&l.dispatchEvent({type:"gripUpdated",data:e,target:this})));o!==null&&(i=t.getPose(e.targetRaySpace,a),i===null&&r!==null&&(i=r),i!==null&&(o.matrix.fromArray(i.transform.matrix),o.matrix.decompose(o.position,o.quaternion,o.scale),o.matrixWorldNeedsUpdate=!0,i.linearVelocity?(o.hasLinearVelocity=!0,o.linearVelocity.copy(i.linearVelocity)):o.hasLinearVelocity=!1,i.angularVelocity?(o.hasAngularVelocity=!0,o.angularVelocity.copy(i.angularVelocity)):o.hasAngularVelocity=!1,this.dispatchEvent(yC)))}return o!==null&&(o.visible=i!==null),l!==null&&(l.visible=r!==null),u!==null&&(u.visible=s!==null),this}_getHandJoint(e,t){if(e.joints[t.jointName]===void 0){let a=new Wn;a.matrixAutoUpdate=!1,a.visible=!1,e.joints[t.jointName]=a,e.add(a)}return e.joints[t.jointName]}},Lb={aliceblue:15792383,antiquewhite:16444375,aqua:65535,aquamarine:8388564,azure:15794175,beige:16119260,bisque:16770244,black:0,blanchedalmond:16772045,blue:255,blueviolet:9055202,brown:10824234,burlywood:14596231,cadetblue:6266528,chartreuse:8388352,chocolate:13789470,coral:16744272,cornflowerblue:6591981,cornsilk:16775388,crimson:14423100,cyan:65535,darkblue:139,darkcyan:35723,darkgoldenrod:12092939,darkgray:11119017,darkgreen:25600,darkgrey:11119017,darkkhaki:12433259,darkmagenta:9109643,darkolivegreen:5597999,darkorange:16747520,darkorchid:10040012,darkred:9109504,darksalmon:15308410,darkseagreen:9419919,darkslateblue:4734347,darkslategray:3100495,darkslategrey:3100495,darkturquoise:52945,darkviolet:9699539,deeppink:16716947,deepskyblue:49151,dimgray:6908265,dimgrey:6908265,dodgerblue:2003199,firebrick:11674146,floralwhite:16775920,forestgreen:2263842,fuchsia:16711935,gainsboro:14474460,ghostwhite:16316671,gold:16766720,goldenrod:14329120,gray:8421504,green:32768,greenyellow:11403055,grey:8421504,honeydew:15794160,hotpink:16738740,indianred:13458524,indigo:4915330,ivory:16777200,khaki:15787660,lavender:15132410,lavenderblush:16773365,lawngreen:8190976,lemonchiffon:16775885,lightblue:11393254,lightcoral:15761536,lightcyan:14745599,lightgoldenrodyellow:16448210,lightgray:13882323,lightgreen:9498256,lightgrey:13882323,lightpink:16758465,lightsalmon:16752762,lightseagreen:2142890,lightskyblue:8900346,lightslategray:7833753,lightslategrey:7833753,lightsteelblue:11584734,lightyellow:16777184,lime:65280,limegreen:3329330,linen:16445670,magenta:16711935,maroon:8388608,mediumaquamarine:6737322,mediumblue:205,mediumorchid:12211667,mediumpurple:9662683,mediumseagreen:3978097,mediumslateblue:8087790,mediumspringgreen:64154,mediumturquoise:4772300,mediumvioletred:13047173,midnightblue:1644912,mintcream:16121850,mistyrose:16770273,moccasin:16770229,navajowhite:16768685,navy:128,oldlace:16643558,olive:8421376,olivedrab:7048739,orange:16753920,orangered:16729344,orchid:14315734,palegoldenrod:15657130,palegreen:10025880,paleturquoise:11529966,palevioletred:14381203,papayawhip:16773077,peachpuff:16767673,peru:13468991,pink:16761035,plum:14524637,powderblue:11591910,purple:8388736,rebeccapurple:6697881,red:16711680,rosybrown:12357519,royalblue:4286945,saddlebrown:9127187,salmon:16416882,sandybrown:16032864,seagreen:3050327,seashell:16774638,sienna:10506797,silver:12632256,skyblue:8900331,slateblue:6970061,slategray:7372944,slategrey:7372944,snow:16775930,springgreen:65407,steelblue:4620980,tan:13808780,teal:32896,thistle:14204888,tomato:16737095,turquoise:4251856,violet:15631086,wheat:16113331,white:16777215,whitesmoke:16119285,yellow:16776960,yellowgreen:10145074},Oa={h:0,s:0,l:0},Jr={h:0,s:0,l:0};function Nm(n,e,t){return t<0&&(t+=1),t>1&&(t-=1),t<1/6?n+(e-n)*6*t:t<1/2?e:t<2/3?n+(e-n)*6*(2/3-t):n}var Re=class{constructor(e,t,a){return this.isColor=!0,this.r=1,this.g=1,this.b=1,this.set(e,t,a)}set(e,t,a){if(t===void 0&&a===void 0){let i=e;i&&i.isColor?this.copy(i):typeof i=="number"?this.setHex(i):typeof i=="string"&&this.setStyle(i)}else this.setRGB(e,t,a);return this}setScalar(e){return this.r=e,this.g=e,this.b=e,this}setHex(e,t=jt){return e=Math.floor(e),this.r=(e>>16&255)/255,this.g=(e>>8&255)/255,this.b=(e&255)/255,Ze.colorSpaceToWorking(this,t),this}setRGB(e,t,a,i=Ze.workingColorSpace){return this.r=e,this.g=t,this.b=a,Ze.colorSpaceToWorking(this,i),this}setHSL(e,t,a,i=Ze.workingColorSpace){if(e=Gg(e,1),t=ze(t,0,1),a=ze(a,0,1),t===0)this.r=this.g=this.b=a;else{let r=a<=.5?a*(1+t):a+t-a*t,s=2*a-r;this.r=Nm(s,r,e+1/3),this.g=Nm(s,r,e),this.b=Nm(s,r,e-1/3)}return Ze.colorSpaceToWorking(this,i),this}setStyle(e,t=jt){function a(r){r!==void 0&&parseFloat(r)<1&&Ce("Color: Alpha component of "+e+" will be ignored.")}let i;if(i=/^(\w+)\(([^\)]*)\)/.exec(e)){let r,s=i[1],o=i[2];switch(s){case"rgb":case"rgba":if(r=/^\s*(\d+)\s*,\s*(\d+)\s*,\s*(\d+)\s*(?:,\s*(\d+(?:\.\d+)?|\.\d+)\s*)?$/.exec(o))return a(r[4]),this.setRGB(Math.min(255,parseInt(r[1],10))/255,Math.min(255,parseInt(r[2],10))/255,Math.min(255,parseInt(r[3],10))/255,t);if(r=/^\s*(\d+(?:\.\d+)?|\.\d+)\%\s*,\s*(\d+(?:\.\d+)?|\.\d+)\%\s*,\s*(\d+(?:\.\d+)?|\.\d+)\%\s*(?:,\s*(\d+(?:\.\d+)?|\.\d+)\s*)?$/.exec(o))return a(r[4]),this.setRGB(Math.min(100,parseFloat(r[1]))/100,Math.min(100,parseFloat(r[2]))/100,Math.min(100,parseFloat(r[3]))/100,t);break;case"hsl":case"hsla":if(r=/^\s*([+-]?(?:\d+(?:\.\d+)?|\.\d+))\s*,\s*(\d+(?:\.\d+)?|\.\d+)\%\s*,\s*(\d+(?:\.\d+)?|\.\d+)\%\s*(?:,\s*(\d+(?:\.\d+)?|\.\d+)\s*)?$/.exec(o))return a(r[4]),this.setHSL(parseFloat(r[1])/360,parseFloat(r[2])/100,parseFloat(r[3])/100,t);break;default:Ce("Color: Unknown color model "+e)}}else if(i=/^\#([A-Fa-f\d]+)$/.exec(e)){let r=i[1],s=r.length;if(s===3)return this.setRGB(parseInt(r.charAt(0),16)/15,parseInt(r.charAt(1),16)/15,parseInt(r.charAt(2),16)/15,t);if(s===6)return this.setHex(parseInt(r,16),t);Ce("Color: Invalid hex color "+e)}else if(e&&e.length>0)return this.setColorName(e,t);return this}setColorName(e,t=jt){let a=Lb[e.toLowerCase()];return a!==void 0?this.setHex(a,t):Ce("Color: Unknown color "+e),this}clone(){return new this.constructor(this.r,this.g,this.b)}copy(e){return this.r=e.r,this.g=e.g,this.b=e.b,this}copySRGBToLinear(e){return this.r=Fi(e.r),this.g=Fi(e.g),this.b=Fi(e.b),this}copyLinearToSRGB(e){return this.r=fo(e.r),this.g=fo(e.g),this.b=fo(e.b),this}convertSRGBToLinear(){return this.copySRGBToLinear(this),this}convertLinearToSRGB(){return this.copyLinearToSRGB(this),this}getHex(e=jt){return Ze.workingToColorSpace(Cn.copy(this),e),Math.round(ze(Cn.r*255,0,255))*65536+Math.round(ze(Cn.g*255,0,255))*256+Math.round(ze(Cn.b*255,0,255))}getHexString(e=jt){return("000000"+this.getHex(e).toString(16)).slice(-6)}getHSL(e,t=Ze.workingColorSpace){Ze.workingToColorSpace(Cn.copy(this),t);let a=Cn.r,i=Cn.g,r=Cn.b,s=Math.max(a,i,r),o=Math.min(a,i,r),l,u,c=(o+s)/2;if(o===s)l=0,u=0;else{let d=s-o;switch(u=c<=.5?d/(s+o):d/(2-s-o),s){case a:l=(i-r)/d+(i<r?6:0);break;case i:l=(r-a)/d+2;break;case r:l=(a-i)/d+4;break}l/=6}return e.h=l,e.s=u,e.l=c,e}getRGB(e,t=Ze.workingColorSpace){return Ze.workingToColorSpace(Cn.copy(this),t),e.r=Cn.r,e.g=Cn.g,e.b=Cn.b,e}getStyle(e=jt){Ze.workingToColorSpace(Cn.copy(this),e);let t=Cn.r,a=Cn.g,i=Cn.b;return e!==jt?`color(${e} ${t.toFixed(3)} ${a.toFixed(3)} ${i.toFixed(3)})`:`rgb(${Math.round(t*255)},${Math.round(a*255)},${Math.round(i*255)})`}offsetHSL(e,t,a){return this.getHSL(Oa),this.setHSL(Oa.h+e,Oa.s+t,Oa.l+a)}add(e){return this.r+=e.r,this.g+=e.g,this.b+=e.b,this}addColors(e,t){return this.r=e.r+t.r,this.g=e.g+t.g,this.b=e.b+t.b,this}addScalar(e){return this.r+=e,this.g+=e,this.b+=e,this}sub(e){return this.r=Math.max(0,this.r-e.r),this.g=Math.max(0,this.g-e.g),this.b=Math.max(0,this.b-e.b),this}multiply(e){return this.r*=e.r,this.g*=e.g,this.b*=e.b,this}multiplyScalar(e){return this.r*=e,this.g*=e,this.b*=e,this}lerp(e,t){return this.r+=(e.r-this.r)*t,this.g+=(e.g-this.g)*t,this.b+=(e.b-this.b)*t,this}lerpColors(e,t,a){return this.r=e.r+(t.r-e.r)*a,this.g=e.g+(t.g-e.g)*a,this.b=e.b+(t.b-e.b)*a,this}lerpHSL(e,t){this.getHSL(Oa),e.getHSL(Jr),Oa.s===0&&(Oa.h=Jr.h),Jr.s===0&&(Jr.h=Oa.h);let a=Ul(Oa.h,Jr.h,t),i=Ul(Oa.s,Jr.s,t),r=Ul(Oa.l,Jr.l,t);return this.setHSL(a,i,r),this}setFromVector3(e){return this.r=e.x,this.g=e.y,this.b=e.z,this}applyMatrix3(e){let t=this.r,a=this.g,i=this.b,r=e.elements;return this.r=r[0]*t+r[3]*a+r[6]*i,this.g=r[1]*t+r[4]*a+r[7]*i,this.b=r[2]*t+r[5]*a+r[8]*i,this}equals(e){return e.r===this.r&&e.g===this.g&&e.b===this.b}fromArray(e,t=0){return this.r=e[t],this.g=e[t+1],this.b=e[t+2],this}toArray(e=[],t=0){return e[t]=this.r,e[t+1]=this.g,e[t+2]=this.b,e}fromBufferAttribute(e,t){return this.r=e.getX(t),this.g=e.getY(t),this.b=e.getZ(t),this}toJSON(){return this.getHex()}*[Symbol.iterator](){yield this.r,yield this.g,yield this.b}},Cn=new Re;Re.NAMES=Lb;var Vl=class extends Bt{constructor(){super(),this.isScene=!0,this.type="Scene",this.background=null,this.environment=null,this.fog=null,this.backgroundBlurriness=0,this.backgroundIntensity=1,this.backgroundRotation=new xa,this.environmentIntensity=1,this.environmentRotation=new xa,this.overrideMaterial=null,typeof __THREE_DEVTOOLS__<"u"&&__THREE_DEVTOOLS__.dispatchEvent(new CustomEvent("observe",{detail:this}))}copy(e,t){return super.copy(e,t),this.background=e.background!==null?e.background.clone():null,this.environment=e.environment!==null?e.environment.clone():null,this.fog=e.fog!==null?e.fog.clone():null,this.backgroundBlurriness=e.backgroundBlurriness,this.backgroundIntensity=e.backgroundIntensity,this.backgroundRotation.copy(e.backgroundRotation),this.environmentIntensity=e.environmentIntensity,this.environmentRotation.copy(e.environmentRotation),this.overrideMaterial=e.overrideMaterial!==null?e.overrideMaterial.clone():null,this.matrixAutoUpdate=e.matrixAutoUpdate,this}toJSON(e){let t=super.toJSON(e);return this.fog!==null&&(t.object.fog=this.fog.toJSON()),t.object.backgroundBlurriness=this.backgroundBlurriness,t.object.backgroundIntensity=this.backgroundIntensity,t.object.backgroundRotation=this.backgroundRotation.toArray(),t.object.environmentIntensity=this.environmentIntensity,t.object.environmentRotation=this.environmentRotation.toArray(),t}},Ba=new R,Ti=new R,Fm=new R,Ri=new R,js=new R,Qs=new R,sv=new R,Om=new R,Bm=new R,Um=new R,km=new Ke,Gm=new Ke,zm=new Ke,vo=class n{constructor(e=new R,t=new R,a=new R){this.a=e,this.b=t,this.c=a}static getNormal(e,t,a,i){i.subVectors(a,t),Ba.subVectors(e,t),i.cross(Ba);let r=i.lengthSq();return r>0?i.multiplyScalar(1/Math.sqrt(r)):i.set(0,0,0)}static getBarycoord(e,t,a,i,r){Ba.subVectors(i,t),Ti.subVectors(a,t),Fm.subVectors(e,t);let s=Ba.dot(Ba),o=Ba.dot(Ti),l=Ba.dot(Fm),u=Ti.dot(Ti),c=Ti.dot(Fm),d=s*u-o*o;if(d===0)return r.set(0,0,0),null;let h=1/d,f=(u*l-o*c)*h,p=(s*c-o*l)*h;return r.set(1-f-p,p,f)}static containsPoint(e,t,a,i){return this.getBarycoord(e,t,a,i,Ri)===null?!1:Ri.x>=0&&Ri.y>=0&&Ri.x+Ri.y<=1}static getInterpolation(e,t,a,i,r,s,o,l){return this.getBarycoord(e,t,a,i,Ri)===null?(l.x=0,l.y=0,"z"in l&&(l.z=0),"w"in l&&(l.w=0),null):(l.setScalar(0),l.addScaledVector(r,Ri.x),l.addScaledVector(s,Ri.y),l.addScaledVector(o,Ri.z),l)}static getInterpolatedAttribute(e,t,a,i,r,s){return km.setScalar(0),Gm.setScalar(0),zm.setScalar(0),km.fromBufferAttribute(e,t),Gm.fromBufferAttribute(e,a),zm.fromBufferAttribute(e,i),s.setScalar(0),s.addScaledVector(km,r.x),s.addScaledVector(Gm,r.y),s.addScaledVector(zm,r.z),s}static isFrontFacing(e,t,a,i){return Ba.subVectors(a,t),Ti.subVectors(e,t),Ba.cross(Ti).dot(i)<0}set(e,t,a){return this.a.copy(e),this.b.copy(t),this.c.copy(a),this}setFromPointsAndIndices(e,t,a,i){return this.a.copy(e[t]),this.b.copy(e[a]),this.c.copy(e[i]),this}setFromAttributeAndIndices(e,t,a,i){return this.a.fromBufferAttribute(e,t),this.b.fromBufferAttribute(e,a),this.c.fromBufferAttribute(e,i),this}clone(){return new this.constructor().copy(this)}copy(e){return this.a.copy(e.a),this.b.copy(e.b),this.c.copy(e.c),this}getArea(){return Ba.subVectors(this.c,this.b),Ti.subVectors(this.a,this.b),Ba.cross(Ti).length()*.5}getMidpoint(e){return e.addVectors(this.a,this.b).add(this.c).multiplyScalar(1/3)}getNormal(e){return n.getNormal(this.a,this.b,this.c,e)}getPlane(e){return e.setFromCoplanarPoints(this.a,this.b,this.c)}getBarycoord(e,t){return n.getBarycoord(e,this.a,this.b,this.c,t)}getInterpolation(e,t,a,i,r){return n.getInterpolation(e,this.a,this.b,this.c,t,a,i,r)}containsPoint(e){return n.containsPoint(e,this.a,this.b,this.c)}isFrontFacing(e){return n.isFrontFacing(this.a,this.b,this.c,e)}intersectsBox(e){return e.intersectsTriangle(this)}closestPointToPoint(e,t){let a=this.a,i=this.b,r=this.c,s,o;js.subVectors(i,a),Qs.subVectors(r,a),Om.subVectors(e,a);let l=js.dot(Om),u=Qs.dot(Om);if(l<=0&&u<=0)return t.copy(a);Bm.subVectors(e,i);let c=js.dot(Bm),d=Qs.dot(Bm);if(c>=0&&d<=c)return t.copy(i);let h=l*d-c*u;if(h<=0&&l>=0&&c<=0&&l-c>0)return s=l/(l-c),t.copy(a).addScaledVector(js,s);Um.subVectors(e,r);let f=js.dot(Um),p=Qs.dot(Um);if(p>=0&&f<=p)return t.copy(r);let y=f*u-l*p;if(y<=0&&u>=0&&p<=0)return o=u/(u-p),t.copy(a).addScaledVector(Qs,o);let m=c*p-f*d;if(m<=0&&d-c>=0&&f-p>=0)return sv.subVectors(r,i),o=(d-c)/(d-c+(f-p)),t.copy(i).addScaledVector(sv,o);let g=1/(m+y+h);return s=y*g,o=h*g,t.copy(a).addScaledVector(js,s).addScaledVector(Qs,o)}equals(e){return e.a.equals(this.a)&&e.b.equals(this.b)&&e.c.equals(this.c)}},Rt=class{constructor(e=new R(1/0,1/0,1/0),t=new R(-1/0,-1/0,-1/0)){this.isBox3=!0,this.min=e,this.max=t}set(e,t){return this.min.copy(e),this.max.copy(t),this}setFromArray(e){this.makeEmpty();for(let t=0,a=e.length;t<a;t+=3)this.expandByPoint(Ua.fromArray(e,t));return this}setFromBufferAttribute(e){this.makeEmpty();for(let t=0,a=e.count;t<a;t++)this.expandByPoint(Ua.fromBufferAttribute(e,t));return this}setFromPoints(e){this.makeEmpty();for(let t=0,a=e.length;t<a;t++)this.expandByPoint(e[t]);return this}setFromCenterAndSize(e,t){let a=Ua.copy(t).multiplyScalar(.5);return this.min.copy(e).sub(a),this.max.copy(e).add(a),this}setFromObject(e,t=!1){return this.makeEmpty(),this.expandByObject(e,t)}clone(){return new this.constructor().copy(this)}copy(e){return this.min.copy(e.min),this.max.copy(e.max),this}makeEmpty(){return this.min.x=this.min.y=this.min.z=1/0,this.max.x=this.max.y=this.max.z=-1/0,this}isEmpty(){return this.max.x<this.min.x||this.max.y<this.min.y||this.max.z<this.min.z}getCenter(e){return this.isEmpty()?e.set(0,0,0):e.addVectors(this.min,this.max).multiplyScalar(.5)}getSize(e){return this.isEmpty()?e.set(0,0,0):e.subVectors(this.max,this.min)}expandByPoint(e){return this.min.min(e),this.max.max(e),this}expandByVector(e){return this.min.sub(e),this.max.add(e),this}expandByScalar(e){return this.min.addScalar(-e),this.max.addScalar(e),this}expandByObject(e,t=!1){e.updateWorldMatrix(!1,!1);let a=e.geometry;if(a!==void 0){let r=a.getAttribute("position");if(t===!0&&r!==void 0&&e.isInstancedMesh!==!0&&e.isBatchedMesh!==!0)for(let s=0,o=r.count;s<o;s++)e.isMesh===!0?e.getVertexPosition(s,Ua):Ua.fromBufferAttribute(r,s),Ua.applyMatrix4(e.matrixWorld),this.expandByPoint(Ua);else e.boundingBox!==void 0?(e.boundingBox===null&&e.computeBoundingBox(),md.copy(e.boundingBox)):(a.boundingBox===null&&a.computeBoundingBox(),md.copy(a.boundingBox)),md.applyMatrix4(e.matrixWorld),this.union(md)}let i=e.children;for(let r=0,s=i.length;r<s;r++)this.expandByObject(i[r],t);return this}containsPoint(e){return e.x>=this.min.x&&e.x<=this.max.x&&e.y>=this.min.y&&e.y<=this.max.y&&e.z>=this.min.z&&e.z<=this.max.z}containsBox(e){return this.min.x<=e.min.x&&e.max.x<=this.max.x&&this.min.y<=e.min.y&&e.max.y<=this.max.y&&this.min.z<=e.min.z&&e.max.z<=this.max.z}getParameter(e,t){return t.set((e.x-this.min.x)/(this.max.x-this.min.x),(e.y-this.min.y)/(this.max.y-this.min.y),(e.z-this.min.z)/(this.max.z-this.min.z))}intersectsBox(e){return e.max.x>=this.min.x&&e.min.x<=this.max.x&&e.max.y>=this.min.y&&e.min.y<=this.max.y&&e.max.z>=this.min.z&&e.min.z<=this.max.z}intersectsSphere(e){return e.isEmpty()?!1:(this.clampPoint(e.center,Ua),Ua.distanceToSquared(e.center)<=e.radius*e.radius)}intersectsPlane(e){let t,a;return e.normal.x>0?(t=e.normal.x*this.min.x,a=e.normal.x*this.max.x):(t=e.normal.x*this.max.x,a=e.normal.x*this.min.x),e.normal.y>0?(t+=e.normal.y*this.min.y,a+=e.normal.y*this.max.y):(t+=e.normal.y*this.max.y,a+=e.normal.y*this.min.y),e.normal.z>0?(t+=e.normal.z*this.min.z,a+=e.normal.z*this.max.z):(t+=e.normal.z*this.max.z,a+=e.normal.z*this.min.z),t<=-e.constant&&a>=-e.constant}intersectsTriangle(e){if(this.isEmpty()||(this.getCenter(Cl),gd.subVectors(this.max,Cl),eo.subVectors(e.a,Cl),to.subVectors(e.b,Cl),no.subVectors(e.c,Cl),!Vm(_C,eo,to,no,gd)))return!1;rr.subVectors(to,eo),sr.subVectors(no,to),$r.subVectors(eo,no);let t=[0,-rr.z,rr.y,0,-sr.z,sr.y,0,-$r.z,$r.y,rr.z,0,-rr.x,sr.z,0,-sr.x,$r.z,0,-$r.x,-rr.y,rr.x,0,-sr.y,sr.x,0,-$r.y,$r.x,0];return Vm(t,eo,to,no,gd)?(xd.crossVectors(rr,sr),t=[xd.x,xd.y,xd.z],Vm(t,eo,to,no,gd)):!1}clampPoint(e,t){return t.copy(e).clamp(this.min,this.max)}distanceToPoint(e){return this.clampPoint(e,Ua).distanceTo(e)}getBoundingSphere(e){return this.isEmpty()?e.makeEmpty():(this.getCenter(e.center),e.radius=this.getSize(Ua).length()*.5),e}intersect(e){return this.min.max(e.min),this.max.min(e.max),this.isEmpty()&&this.makeEmpty(),this}union(e){return this.min.min(e.min),this.max.max(e.max),this}applyMatrix4(e){return this.isEmpty()?this:(Pi[0].set(this.min.x,this.min.y,this.min.z).applyMatrix4(e),Pi[1].set(this.min.x,this.min.y,this.max.z).applyMatrix4(e),Pi[2].set(this.min.x,this.max.y,this.min.z).applyMatrix4(e),Pi[3].set(this.min.x,this.max.y,this.max.z).applyMatrix4(e),Pi[4].set(this.max.x,this.min.y,this.min.z).applyMatrix4(e),Pi[5].set(this.max.x,this.min.y,this.max.z).applyMatrix4(e),Pi[6].set(this.max.x,this.max.y,this.min.z).applyMatrix4(e),Pi[7].set(this.max.x,this.max.y,this.max.z).applyMatrix4(e),this.setFromPoints(Pi),this)}translate(e){return this.min.add(e),this.max.add(e),this}equals(e){return e.min.equals(this.min)&&e.max.equals(this.max)}toJSON(){return{min:this.min.toArray(),max:this.max.toArray()}}fromJSON(e){return this.min.fromArray(e.min),this.max.fromArray(e.max),this}},Pi=[new R,new R,new R,new R,new R,new R,new R,new R],Ua=new R,md=new Rt,eo=new R,to=new R,no=new R,rr=new R,sr=new R,$r=new R,Cl=new R,gd=new R,xd=new R,jr=new R,_C=[1,0,0,0,1,0,0,0,1];function Vm(n,e,t,a,i){for(let r=0,s=n.length-3;r<=s;r+=3){jr.fromArray(n,r);let o=i.x*Math.abs(jr.x)+i.y*Math.abs(jr.y)+i.z*Math.abs(jr.z),l=e.dot(jr),u=t.dot(jr),c=a.dot(jr);if(Math.max(-Math.max(l,u,c),Math.min(l,u,c))>o)return!1}return!0}var qt=new R,yd=new Ie,SC=0,mn=class extends ka{constructor(e,t,a=!1){if(super(),Array.isArray(e))throw new TypeError("THREE.BufferAttribute: array should be a Typed Array.");this.isBufferAttribute=!0,Object.defineProperty(this,"id",{value:SC++}),this.name="",this.array=e,this.itemSize=t,this.count=e!==void 0?e.length/t:0,this.normalized=a,this.usage=Ug,this.updateRanges=[],this.gpuType=Un,this.version=0,this._normalizationScale=e!==void 0?rh(e):void 0}onUploadCallback(){}set needsUpdate(e){e===!0&&this.version++}setUsage(e){return this.usage=e,this}addUpdateRange(e,t){this.updateRanges.push({start:e,count:t})}clearUpdateRanges(){this.updateRanges.length=0}copy(e){return this.name=e.name,this.array=new e.array.constructor(e.array),this.itemSize=e.itemSize,this.count=e.count,this.normalized=e.normalized,this.usage=e.usage,this.gpuType=e.gpuType,this._normalizationScale=e._normalizationScale,this}copyAt(e,t,a){e*=this.itemSize,a*=t.itemSize;for(let i=0,r=this.itemSize;i<r;i++)this.array[e+i]=t.array[a+i];return this}copyArray(e){return this.array.set(e),this}applyMatrix3(e){if(this.itemSize===2)for(let t=0,a=this.count;t<a;t++)yd.fromBufferAttribute(this,t),yd.applyMatrix3(e),this.setXY(t,yd.x,yd.y);else if(this.itemSize===3)for(let t=0,a=this.count;t<a;t++)qt.fromBufferAttribute(this,t),qt.applyMatrix3(e),this.setXYZ(t,qt.x,qt.y,qt.z);return this}applyMatrix4(e){for(let t=0,a=this.count;t<a;t++)qt.fromBufferAttribute(this,t),qt.applyMatrix4(e),this.setXYZ(t,qt.x,qt.y,qt.z);return this}applyNormalMatrix(e){for(let t=0,a=this.count;t<a;t++)qt.fromBufferAttribute(this,t),qt.applyNormalMatrix(e),this.setXYZ(t,qt.x,qt.y,qt.z);return this}transformDirection(e){for(let t=0,a=this.count;t<a;t++)qt.fromBufferAttribute(this,t),qt.transformDirection(e),this.setXYZ(t,qt.x,qt.y,qt.z);return this}set(e,t=0){return this.array.set(e,t),this}getComponent(e,t){let a=this.array[e*this.itemSize+t];return this.normalized&&(a=this._denormalize(a)),a}setComponent(e,t,a){return this.normalized&&(a=this._normalize(a)),this.array[e*this.itemSize+t]=a,this}getX(e){let t=this.array[e*this.itemSize];return this.normalized&&(t=this._denormalize(t)),t}setX(e,t){return this.normalized&&(t=this._normalize(t)),this.array[e*this.itemSize]=t,this}getY(e){let t=this.array[e*this.itemSize+1];return this.normalized&&(t=this._denormalize(t)),t}setY(e,t){return this.normalized&&(t=this._normalize(t)),this.array[e*this.itemSize+1]=t,this}getZ(e){let t=this.array[e*this.itemSize+2];return this.normalized&&(t=this._denormalize(t)),t}setZ(e,t){return this.normalized&&(t=this._normalize(t)),this.array[e*this.itemSize+2]=t,this}getW(e){let t=this.array[e*this.itemSize+3];return this.normalized&&(t=this._denormalize(t)),t}setW(e,t){return this.normalized&&(t=this._normalize(t)),this.array[e*this.itemSize+3]=t,this}setXY(e,t,a){return e*=this.itemSize,this.normalized&&(t=this._normalize(t),a=this._normalize(a)),this.array[e+0]=t,this.array[e+1]=a,this}setXYZ(e,t,a,i){return e*=this.itemSize,this.normalized&&(t=this._normalize(t),a=this._normalize(a),i=this._normalize(i)),this.array[e+0]=t,this.array[e+1]=a,this.array[e+2]=i,this}setXYZW(e,t,a,i,r){return e*=this.itemSize,this.normalized&&(t=this._normalize(t),a=this._normalize(a),i=this._normalize(i),r=this._normalize(r)),this.array[e+0]=t,this.array[e+1]=a,this.array[e+2]=i,this.array[e+3]=r,this}onUpload(e){return this.onUploadCallback=e,this}clone(){return new this.constructor(this.array,this.itemSize).copy(this)}toJSON(){let e={itemSize:this.itemSize,type:this.array.constructor.name,array:Array.from(this.array),normalized:this.normalized};return e.name=this.name,e.usage=this.usage,e.gpuType=this.gpuType,e}dispose(){this.dispatchEvent({type:"dispose"})}_denormalize(e){let t=this._normalizationScale;return t!==void 0?Math.max(e/t,-1):zg(e,this.array)}_normalize(e){let t=this._normalizationScale;return t!==void 0?Math.round(e*t):Vg(e,this.array)}};var bo=class extends mn{constructor(e,t,a){super(new Uint16Array(e),t,a)}};var Mo=class extends mn{constructor(e,t,a){super(new Uint32Array(e),t,a)}};var Tt=class extends mn{constructor(e,t,a){super(new Float32Array(e),t,a)}},vC=new Rt,Tl=new R,Hm=new R,Ut=class{constructor(e=new R,t=-1){this.isSphere=!0,this.center=e,this.radius=t}set(e,t){return this.center.copy(e),this.radius=t,this}setFromPoints(e,t){let a=this.center;t!==void 0?a.copy(t):vC.setFromPoints(e).getCenter(a);let i=0;for(let r=0,s=e.length;r<s;r++)i=Math.max(i,a.distanceToSquared(e[r]));return this.radius=Math.sqrt(i),this}copy(e){return this.center.copy(e.center),this.radius=e.radius,this}isEmpty(){return this.radius<0}makeEmpty(){return this.center.set(0,0,0),this.radius=-1,this}containsPoint(e){return this.radius>=0&&e.distanceToSquared(this.center)<=this.radius*this.radius}distanceToPoint(e){return e.distanceTo(this.center)-this.radius}intersectsSphere(e){if(this.isEmpty()||e.isEmpty())return!1;let t=this.radius+e.radius;return e.center.distanceToSquared(this.center)<=t*t}intersectsBox(e){return e.intersectsSphere(this)}intersectsPlane(e){return Math.abs(e.distanceToPoint(this.center))<=this.radius}clampPoint(e,t){let a=this.center.distanceToSquared(e);return t.copy(e),a>this.radius*this.radius&&(t.sub(this.center).normalize(),t.multiplyScalar(this.radius).add(this.center)),t}getBoundingBox(e){return this.isEmpty()?(e.makeEmpty(),e):(e.set(this.center,this.center),e.expandByScalar(this.radius),e)}applyMatrix4(e){return this.center.applyMatrix4(e),this.radius=this.radius*e.getMaxScaleOnAxis(),this}translate(e){return this.center.add(e),this}expandByPoint(e){if(this.isEmpty())return this.center.copy(e),this.radius=0,this;Tl.subVectors(e,this.center);let t=Tl.lengthSq();if(t>this.radius*this.radius){let a=Math.sqrt(t),i=(a-this.radius)*.5;this.center.addScaledVector(Tl,i/a),this.radius+=i}return this}union(e){return e.isEmpty()?this:this.isEmpty()?(this.copy(e),this):(this.center.equals(e.center)===!0?this.radius=Math.max(this.radius,e.radius):(Hm.subVectors(e.center,this.center).setLength(e.radius),this.expandByPoint(Tl.copy(e.center).add(Hm)),this.expandByPoint(Tl.copy(e.center).sub(Hm))),this)}equals(e){return e.center.equals(this.center)&&e.radius===this.radius}clone(){return new this.constructor().copy(this)}toJSON(){return{radius:this.radius,center:this.center.toArray()}}fromJSON(e){return this.radius=e.radius,this.center.fromArray(e.center),this}},bC=0,ha=new Ge,Wm=new Bt,ao=new R,ea=new Rt,Rl=new Rt,Ka=new R,_d=new R,Sd=new R,Xt=class n extends ka{constructor(){super(),this.isBufferGeometry=!0,Object.defineProperty(this,"id",{value:bC++}),this.uuid=si(),this.name="",this.type="BufferGeometry",this.index=null,this.indirect=null,this.indirectOffset=0,this.attributes={},this.morphAttributes={},this.morphTargetsRelative=!1,this.groups=[],this.boundingBox=null,this.boundingSphere=null,this.drawRange={start:0,count:1/0},this.userData={},this._transformed=!1}getIndex(){return this.index}setIndex(e){return Array.isArray(e)?this.index=new(qE(e)?Mo:bo)(e,1):this.index=e,this}setIndirect(e,t=0){return this.indirect=e,this.indirectOffset=t,this}getIndirect(){return this.indirect}getAttribute(e){return this.attributes[e]}setAttribute(e,t){return this.attributes[e]=t,this}deleteAttribute(e){return delete this.attributes[e],this}hasAttribute(e){return this.attributes[e]!==void 0}addGroup(e,t,a=0){this.groups.push({start:e,count:t,materialIndex:a})}clearGroups(){this.groups=[]}setDrawRange(e,t){this.drawRange.start=e,this.drawRange.count=t}applyMatrix4(e){let t=this.attributes.position;t!==void 0&&(t.applyMatrix4(e),t.needsUpdate=!0);let a=this.attributes.normal;if(a!==void 0){let r=new Ve().getNormalMatrix(e);a.applyNormalMatrix(r),a.needsUpdate=!0}let i=this.attributes.tangent;return i!==void 0&&(i.transformDirection(e),i.needsUpdate=!0),this.boundingBox!==null&&this.computeBoundingBox(),this.boundingSphere!==null&&this.computeBoundingSphere(),this._transformed=!0,this}applyQuaternion(e){return ha.makeRotationFromQuaternion(e),this.applyMatrix4(ha),this}rotateX(e){return ha.makeRotationX(e),this.applyMatrix4(ha),this}rotateY(e){return ha.makeRotationY(e),this.applyMatrix4(ha),this}rotateZ(e){return ha.makeRotationZ(e),this.applyMatrix4(ha),this}translate(e,t,a){return ha.makeTranslation(e,t,a),this.applyMatrix4(ha),this}scale(e,t,a){return ha.makeScale(e,t,a),this.applyMatrix4(ha),this}lookAt(e){return Wm.lookAt(e),Wm.updateMatrix(),this.applyMatrix4(Wm.matrix),this}center(){return this.computeBoundingBox(),this.boundingBox.getCenter(ao).negate(),this.translate(ao.x,ao.y,ao.z),this}setFromPoints(e){let t=this.getAttribute("position");if(t===void 0){let a=[];for(let i=0,r=e.length;i<r;i++){let s=e[i];a.push(s.x,s.y,s.z||0)}this.setAttribute("position",new Tt(a,3))}else{let a=Math.min(e.length,t.count);for(let i=0;i<a;i++){let r=e[i];t.setXYZ(i,r.x,r.y,r.z||0)}e.length>t.count&&Ce("BufferGeometry: Buffer size too small for points data. Use .dispose() and create a new geometry."),t.needsUpdate=!0}return this}computeBoundingBox(){this.boundingBox===null&&(this.boundingBox=new Rt);let e=this.attributes.position,t=this.morphAttributes.position;if(e&&e.isGLBufferAttribute){Ne("BufferGeometry.computeBoundingBox(): GLBufferAttribute requires a manual bounding box.",this),this.boundingBox.set(new R(-1/0,-1/0,-1/0),new R(1/0,1/0,1/0));return}if(e!==void 0){if(this.boundingBox.setFromBufferAttribute(e),t)for(let a=0,i=t.length;a<i;a++){let r=t[a];ea.setFromBufferAttribute(r),this.morphTargetsRelative?(_d.addVectors(this.boundingBox.min,ea.min),Sd.addVectors(this.boundingBox.max,ea.max),this.boundingBox.expandByPoint(_d),this.boundingBox.expandByPoint(Sd)):(this.boundingBox.expandByPoint(ea.min),this.boundingBox.expandByPoint(ea.max))}}else this.boundingBox.makeEmpty();(isNaN(this.boundingBox.min.x)||isNaN(this.boundingBox.min.y)||isNaN(this.boundingBox.min.z))&&Ne('BufferGeometry.computeBoundingBox(): Computed min/max have NaN values. The "position" attribute is likely to have NaN values.',this)}computeBoundingSphere(){this.boundingSphere===null&&(this.boundingSphere=new Ut);let e=this.attributes.position,t=this.morphAttributes.position;if(e&&e.isGLBufferAttribute){Ne("BufferGeometry.computeBoundingSphere(): GLBufferAttribute requires a manual bounding sphere.",this),this.boundingSphere.set(new R,1/0);return}if(e){let a=this.boundingSphere.center;if(ea.setFromBufferAttribute(e),t)for(let r=0,s=t.length;r<s;r++){let o=t[r];Rl.setFromBufferAttribute(o),this.morphTargetsRelative?(_d.addVectors(ea.min,Rl.min),Sd.addVectors(ea.max,Rl.max),ea.expandByPoint(_d),ea.expandByPoint(Sd)):(ea.expandByPoint(Rl.min),ea.expandByPoint(Rl.max))}ea.getCenter(a);let i=0;for(let r=0,s=e.count;r<s;r++)Ka.fromBufferAttribute(e,r),i=Math.max(i,a.distanceToSquared(Ka));if(t)for(let r=0,s=t.length;r<s;r++){let o=t[r],l=this.morphTargetsRelative;for(let u=0,c=o.count;u<c;u++)Ka.fromBufferAttribute(o,u),l&&(ao.fromBufferAttribute(e,u),Ka.add(ao)),i=Math.max(i,a.distanceToSquared(Ka))}this.boundingSphere.radius=Math.sqrt(i),isNaN(this.boundingSphere.radius)&&Ne('BufferGeometry.computeBoundingSphere(): Computed radius is NaN. The "position" attribute is likely to have NaN values.',this)}}computeTangents(){let e=this.index,t=this.attributes;if(e===null||t.position===void 0||t.normal===void 0||t.uv===void 0){Ne("BufferGeometry: .computeTangents() failed. Missing required attributes (index, position, normal or uv)");return}let a=t.position,i=t.normal,r=t.uv,s=this.getAttribute("tangent");(s===void 0||s.count!==a.count)&&(s=new mn(new Float32Array(4*a.count),4),this.setAttribute("tangent",s));let o=[],l=[],u=new Uint8Array(a.count);for(let O=0;O<a.count;O++)o[O]=new R,l[O]=new R;let c=new R,d=new R,h=new R,f=new Ie,p=new Ie,y=new Ie,m=new R,g=new R;function v(O,C,B){u[O]=u[C]=u[B]=1,c.fromBufferAttribute(a,O),d.fromBufferAttribute(a,C),h.fromBufferAttribute(a,B),f.fromBufferAttribute(r,O),p.fromBufferAttribute(r,C),y.fromBufferAttribute(r,B),d.sub(c),h.sub(c),p.sub(f),y.sub(f);let z=1/(p.x*y.y-y.x*p.y);isFinite(z)&&(m.copy(d).multiplyScalar(y.y).addScaledVector(h,-p.y).multiplyScalar(z),g.copy(h).multiplyScalar(p.x).addScaledVector(d,-y.x).multiplyScalar(z),o[O].add(m),o[C].add(m),o[B].add(m),l[O].add(g),l[C].add(g),l[B].add(g))}let A=this.groups;A.length===0&&(A=[{start:0,count:e.count}]);for(let O=0,C=A.length;O<C;++O){let B=A[O],z=B.start,N=B.count;for(let V=z,q=Math.min(e.count,z+N);V<q;V+=3)v(e.getX(V+0),e.getX(V+1),e.getX(V+2))}let M=new R,w=new R,b=new R,x=new R;function L(O){b.fromBufferAttribute(i,O),x.copy(b);let C=o[O];M.copy(C),M.sub(b.multiplyScalar(b.dot(C))).normalize(),M.lengthSq()===0&&(Math.abs(x.x)<.9?M.set(1,0,0):M.set(0,1,0),M.crossVectors(x,M).normalize()),w.crossVectors(x,C);let z=w.dot(l[O])<0?-1:1;s.setXYZW(O,M.x,M.y,M.z,z)}for(let O=0,C=a.count;O<C;++O)u[O]&&L(O);this._transformed=!0}computeVertexNormals(){let e=this.index,t=this.getAttribute("position");if(t!==void 0){let a=this.getAttribute("normal");if(a===void 0||a.count!==t.count)a=new mn(new Float32Array(t.count*3),3),this.setAttribute("normal",a);else for(let h=0,f=a.count;h<f;h++)a.setXYZ(h,0,0,0);let i=new R,r=new R,s=new R,o=new R,l=new R,u=new R,c=new R,d=new R;if(e)for(let h=0,f=e.count;h<f;h+=3){let p=e.getX(h+0),y=e.getX(h+1),m=e.getX(h+2);i.fromBufferAttribute(t,p),r.fromBufferAttribute(t,y),s.fromBufferAttribute(t,m),c.subVectors(s,r),d.subVectors(i,r),c.cross(d),o.fromBufferAttribute(a,p),l.fromBufferAttribute(a,y),u.fromBufferAttribute(a,m),o.add(c),l.add(c),u.add(c),a.setXYZ(p,o.x,o.y,o.z),a.setXYZ(y,l.x,l.y,l.z),a.setXYZ(m,u.x,u.y,u.z)}else for(let h=0,f=t.count;h<f;h+=3)i.fromBufferAttribute(t,h+0),r.fromBufferAttribute(t,h+1),s.fromBufferAttribute(t,h+2),c.subVectors(s,r),d.subVectors(i,r),c.cross(d),a.setXYZ(h+0,c.x,c.y,c.z),a.setXYZ(h+1,c.x,c.y,c.z),a.setXYZ(h+2,c.x,c.y,c.z);this.normalizeNormals(),a.needsUpdate=!0}}normalizeNormals(){let e=this.attributes.normal;for(let t=0,a=e.count;t<a;t++)Ka.fromBufferAttribute(e,t),Ka.normalize(),e.setXYZ(t,Ka.x,Ka.y,Ka.z)}toNonIndexed(){function e(o,l){let u=o.array,c=o.itemSize,d=o.normalized,h=new u.constructor(l.length*c),f=0,p=0;for(let y=0,m=l.length;y<m;y++){o.isInterleavedBufferAttribute?f=l[y]*o.data.stride+o.offset:f=l[y]*c;for(let g=0;g<c;g++)h[p++]=u[f++]}return new mn(h,c,d)}if(this.index===null)return Ce("BufferGeometry.toNonIndexed(): BufferGeometry is already non-indexed."),this;let t=new n,a=this.index.array,i=this.attributes;for(let o in i){let l=i[o],u=e(l,a);t.setAttribute(o,u)}let r=this.morphAttributes;for(let o in r){let l=[],u=r[o];for(let c=0,d=u.length;c<d;c++){let h=u[c],f=e(h,a);l.push(f)}t.morphAttributes[o]=l}t.morphTargetsRelative=this.morphTargetsRelative;let s=this.groups;for(let o=0,l=s.length;o<l;o++){let u=s[o];t.addGroup(u.start,u.count,u.materialIndex)}return t}toJSON(){let e={metadata:{version:4.7,type:"BufferGeometry",generator:"BufferGeometry.toJSON"}};if(e.uuid=this.uuid,e.type=this.parameters!==void 0&&this._transformed===!0?"BufferGeometry":this.type,e.name=this.name,Object.keys(this.userData).length>0&&(e.userData=this.userData),this.parameters!==void 0&&this._transformed!==!0){let l=this.parameters;for(let u in l)l[u]!==void 0&&(e[u]=l[u]);return e}e.data={attributes:{}};let t=this.index;t!==null&&(e.data.index={type:t.array.constructor.name,array:Array.prototype.slice.call(t.array)});let a=this.attributes;for(let l in a){let u=a[l];e.data.attributes[l]=u.toJSON(e.data)}let i={},r=!1;for(let l in this.morphAttributes){let u=this.morphAttributes[l],c=[];for(let d=0,h=u.length;d<h;d++){let f=u[d];c.push(f.toJSON(e.data))}c.length>0&&(i[l]=c,r=!0)}r&&(e.data.morphAttributes=i,e.data.morphTargetsRelative=this.morphTargetsRelative);let s=this.groups;s.length>0&&(e.data.groups=JSON.parse(JSON.stringify(s)));let o=this.boundingSphere;return o!==null&&(e.data.boundingSphere=o.toJSON()),e}clone(){return new this.constructor().copy(this)}copy(e){this.index=null,this.attributes={},this.morphAttributes={},this.groups=[],this.boundingBox=null,this.boundingSphere=null;let t={};this.name=e.name;let a=e.index;a!==null&&this.setIndex(a.clone());let i=e.attributes;for(let u in i){let c=i[u];this.setAttribute(u,c.clone(t))}let r=e.morphAttributes;for(let u in r){let c=[],d=r[u];for(let h=0,f=d.length;h<f;h++)c.push(d[h].clone(t));this.morphAttributes[u]=c}this.morphTargetsRelative=e.morphTargetsRelative;let s=e.groups;for(let u=0,c=s.length;u<c;u++){let d=s[u];this.addGroup(d.start,d.count,d.materialIndex)}let o=e.boundingBox;o!==null&&(this.boundingBox=o.clone());let l=e.boundingSphere;return l!==null&&(this.boundingSphere=l.clone()),this.drawRange.start=e.drawRange.start,this.drawRange.count=e.drawRange.count,this.userData=e.userData,this._transformed=e._transformed,this}dispose(){this.dispatchEvent({type:"dispose"})}},is=class{constructor(e,t){this.isInterleavedBuffer=!0,this.array=e,this.stride=t,this.count=e!==void 0?e.length/t:0,this.usage=Ug,this.updateRanges=[],this.version=0,this.uuid=si()}onUploadCallback(){}set needsUpdate(e){e===!0&&this.version++}setUsage(e){return this.usage=e,this}addUpdateRange(e,t){this.updateRanges.push({start:e,count:t})}clearUpdateRanges(){this.updateRanges.length=0}copy(e){return this.array=new e.array.constructor(e.array),this.count=e.count,this.stride=e.stride,this.usage=e.usage,this}copyAt(e,t,a){e*=this.stride,a*=t.stride;for(let i=0,r=this.stride;i<r;i++)this.array[e+i]=t.array[a+i];return this}set(e,t=0){return this.array.set(e,t),this}clone(e){e.arrayBuffers===void 0&&(e.arrayBuffers={});let t=ov(this.array);e.arrayBuffers[t]===void 0&&(e.arrayBuffers[t]=this.array.slice(0).buffer);let a=new this.array.constructor(e.arrayBuffers[t]),i=new this.constructor(a,this.stride);return i.setUsage(this.usage),i}onUpload(e){return this.onUploadCallback=e,this}toJSON(e){e.arrayBuffers===void 0&&(e.arrayBuffers={});let t=ov(this.array);e.arrayBuffers[t]===void 0&&(e.arrayBuffers[t]=Array.from(new Uint32Array(this.array.slice(0).buffer)));let a={uuid:this.uuid,buffer:t,type:this.array.constructor.name,stride:this.stride};return a.usage=this.usage,a}};function ov(n){return n.buffer._uuid===void 0&&(n.buffer._uuid=si()),n.byteOffset===0&&n.byteLength===n.buffer.byteLength?n.buffer._uuid:n.buffer._uuid+":"+n.byteOffset+":"+n.byteLength}var Dn=new R,qn=class n{constructor(e,t,a,i=!1){this.isInterleavedBufferAttribute=!0,this.name="",this.data=e,this.itemSize=t,this.offset=a,this.normalized=i,this._normalizationScale=e!==void 0?rh(e.array):void 0}get count(){return this.data.count}get array(){return this.data.array}set needsUpdate(e){this.data.needsUpdate=e}applyMatrix4(e){for(let t=0,a=this.data.count;t<a;t++)Dn.fromBufferAttribute(this,t),Dn.applyMatrix4(e),this.setXYZ(t,Dn.x,Dn.y,Dn.z);return this}applyNormalMatrix(e){for(let t=0,a=this.count;t<a;t++)Dn.fromBufferAttribute(this,t),Dn.applyNormalMatrix(e),this.setXYZ(t,Dn.x,Dn.y,Dn.z);return this}transformDirection(e){for(let t=0,a=this.count;t<a;t++)Dn.fromBufferAttribute(this,t),Dn.transformDirection(e),this.setXYZ(t,Dn.x,Dn.y,Dn.z);return this}getComponent(e,t){let a=this.array[e*this.data.stride+this.offset+t];return this.normalized&&(a=this._denormalize(a)),a}setComponent(e,t,a){return this.normalized&&(a=this._normalize(a)),this.data.array[e*this.data.stride+this.offset+t]=a,this}setX(e,t){return this.normalized&&(t=this._normalize(t)),this.data.array[e*this.data.stride+this.offset]=t,this}setY(e,t){return this.normalized&&(t=this._normalize(t)),this.data.array[e*this.data.stride+this.offset+1]=t,this}setZ(e,t){return this.normalized&&(t=this._normalize(t)),this.data.array[e*this.data.stride+this.offset+2]=t,this}setW(e,t){return this.normalized&&(t=this._normalize(t)),this.data.array[e*this.data.stride+this.offset+3]=t,this}getX(e){let t=this.data.array[e*this.data.stride+this.offset];return this.normalized&&(t=this._denormalize(t)),t}getY(e){let t=this.data.array[e*this.data.stride+this.offset+1];return this.normalized&&(t=this._denormalize(t)),t}getZ(e){let t=this.data.array[e*this.data.stride+this.offset+2];return this.normalized&&(t=this._denormalize(t)),t}getW(e){let t=this.data.array[e*this.data.stride+this.offset+3];return this.normalized&&(t=this._denormalize(t)),t}setXY(e,t,a){return e=e*this.data.stride+this.offset,this.normalized&&(t=this._normalize(t),a=this._normalize(a)),this.data.array[e+0]=t,this.data.array[e+1]=a,this}setXYZ(e,t,a,i){return e=e*this.data.stride+this.offset,this.normalized&&(t=this._normalize(t),a=this._normalize(a),i=this._normalize(i)),this.data.array[e+0]=t,this.data.array[e+1]=a,this.data.array[e+2]=i,this}setXYZW(e,t,a,i,r){return e=e*this.data.stride+this.offset,this.normalized&&(t=this._normalize(t),a=this._normalize(a),i=this._normalize(i),r=this._normalize(r)),this.data.array[e+0]=t,this.data.array[e+1]=a,this.data.array[e+2]=i,this.data.array[e+3]=r,this}clone(e){if(e===void 0){Gl("InterleavedBufferAttribute.clone(): Cloning an interleaved buffer attribute will de-interleave buffer data.");let t=[];for(let a=0;a<this.count;a++){let i=a*this.data.stride+this.offset;for(let r=0;r<this.itemSize;r++)t.push(this.data.array[i+r])}return new mn(new this.array.constructor(t),this.itemSize,this.normalized)}else return e.interleavedBuffers===void 0&&(e.interleavedBuffers={}),e.interleavedBuffers[this.data.uuid]===void 0&&(e.interleavedBuffers[this.data.uuid]=this.data.clone(e)),new n(e.interleavedBuffers[this.data.uuid],this.itemSize,this.offset,this.normalized)}toJSON(e){if(e===void 0){Gl("InterleavedBufferAttribute.toJSON(): Serializing an interleaved buffer attribute will de-interleave buffer data.");let t=[];for(let a=0;a<this.count;a++){let i=a*this.data.stride+this.offset;for(let r=0;r<this.itemSize;r++)t.push(this.data.array[i+r])}return{itemSize:this.itemSize,type:this.array.constructor.name,array:t,normalized:this.normalized}}else return e.interleavedBuffers===void 0&&(e.interleavedBuffers={}),e.interleavedBuffers[this.data.uuid]===void 0&&(e.interleavedBuffers[this.data.uuid]=this.data.toJSON(e)),{isInterleavedBufferAttribute:!0,itemSize:this.itemSize,data:this.data.uuid,offset:this.offset,normalized:this.normalized}}_denormalize(e){let t=this._normalizationScale;return t!==void 0?Math.max(e/t,-1):zg(e,this.data.array)}_normalize(e){let t=this._normalizationScale;return t!==void 0?Math.round(e*t):Vg(e,this.data.array)}},qm=new R,MC=new R,LC=new Ve,ta=class{constructor(e=new R(1,0,0),t=0){this.isPlane=!0,this.normal=e,this.constant=t}set(e,t){return this.normal.copy(e),this.constant=t,this}setComponents(e,t,a,i){return this.normal.set(e,t,a),this.constant=i,this}setFromNormalAndCoplanarPoint(e,t){return this.normal.copy(e),this.constant=-t.dot(this.normal),this}setFromCoplanarPoints(e,t,a){let i=qm.subVectors(a,t).cross(MC.subVectors(e,t)).normalize();return this.setFromNormalAndCoplanarPoint(i,e),this}copy(e){return this.normal.copy(e.normal),this.constant=e.constant,this}normalize(){let e=1/this.normal.length();return this.normal.multiplyScalar(e),this.constant*=e,this}negate(){return this.constant*=-1,this.normal.negate(),this}distanceToPoint(e){return this.normal.dot(e)+this.constant}distanceToSphere(e){return this.distanceToPoint(e.center)-e.radius}projectPoint(e,t){return t.copy(e).addScaledVector(this.normal,-this.distanceToPoint(e))}intersectLine(e,t,a=!0){let i=e.delta(qm),r=this.normal.dot(i);if(r===0)return this.distanceToPoint(e.start)===0?t.copy(e.start):null;let s=-(e.start.dot(this.normal)+this.constant)/r;return a===!0&&(s<0||s>1)?null:t.copy(e.start).addScaledVector(i,s)}intersectsLine(e){let t=this.distanceToPoint(e.start),a=this.distanceToPoint(e.end);return t<0&&a>0||a<0&&t>0}intersectsBox(e){return e.intersectsPlane(this)}intersectsSphere(e){return e.intersectsPlane(this)}coplanarPoint(e){return e.copy(this.normal).multiplyScalar(-this.constant)}applyMatrix4(e,t){let a=t||LC.getNormalMatrix(e),i=this.coplanarPoint(qm).applyMatrix4(e),r=this.normal.applyMatrix3(a).normalize();return this.constant=-i.dot(r),this}translate(e){return this.constant-=e.dot(this.normal),this}equals(e){return e.normal.equals(this.normal)&&e.constant===this.constant}clone(){return new this.constructor().copy(this)}toJSON(){return{normal:this.normal.toArray(),constant:this.constant}}fromJSON(e){return this.normal.fromArray(e.normal),this.constant=e.constant,this}},wC=0,Fn=class extends ka{constructor(){super(),this.isMaterial=!0,Object.defineProperty(this,"id",{value:wC++}),this.uuid=si(),this.name="",this.type="Material",this.blending=Ro,this.side=ni,this.vertexColors=!1,this.opacity=1,this.transparent=!1,this.alphaHash=!1,this.blendSrc=yg,this.blendDst=_g,this.blendEquation=ds,this.blendSrcAlpha=null,this.blendDstAlpha=null,this.blendEquationAlpha=null,this.blendColor=new Re(0,0,0),this.blendAlpha=0,this.depthFunc=ho,this.depthTest=!0,this.depthWrite=!0,this.stencilWriteMask=255,this.stencilFunc=pb,this.stencilRef=0,this.stencilFuncMask=255,this.stencilFail=Zd,this.stencilZFail=Zd,this.stencilZPass=Zd,this.stencilWrite=!1,this.clippingPlanes=null,this.clipIntersection=!1,this.clipShadows=!1,this.shadowSide=null,this.colorWrite=!0,this.precision=null,this.polygonOffset=!1,this.polygonOffsetFactor=0,this.polygonOffsetUnits=0,this.dithering=!1,this.alphaToCoverage=!1,this.premultipliedAlpha=!1,this.forceSinglePass=!1,this.allowOverride=!0,this.visible=!0,this.toneMapped=!0,this.userData={},this.version=0,this._alphaTest=0}get alphaTest(){return this._alphaTest}set alphaTest(e){this._alphaTest>0!=e>0&&this.version++,this._alphaTest=e}onBeforeRender(){}onBeforeCompile(){}customProgramCacheKey(){return this.onBeforeCompile.toString()}setValues(e){if(e!==void 0)for(let t in e){let a=e[t];if(a===void 0){Ce(`Material: parameter '${t}' has value of undefined.`);continue}let i=this[t];if(i===void 0){Ce(`Material: '${t}' is not a property of THREE.${this.type}.`);continue}i&&i.isColor?i.set(a):i&&i.isVector2&&a&&a.isVector2||i&&i.isEuler&&a&&a.isEuler||i&&i.isVector3&&a&&a.isVector3?i.copy(a):this[t]=a}}toJSON(e){let t=e===void 0||typeof e=="string";t&&(e={textures:{},images:{}});let a={metadata:{version:4.7,type:"Material",generator:"Material.toJSON"}};a.uuid=this.uuid,a.type=this.type,a.blending=this.blending,a.side=this.side,a.shadowSide=this.shadowSide,a.vertexColors=this.vertexColors,a.opacity=this.opacity,a.transparent=this.transparent,a.blendSrc=this.blendSrc,a.blendDst=this.blendDst,a.blendEquation=this.blendEquation,a.blendSrcAlpha=this.blendSrcAlpha,a.blendDstAlpha=this.blendDstAlpha,a.blendEquationAlpha=this.blendEquationAlpha,a.blendColor=this.blendColor.getHex(),a.blendAlpha=this.blendAlpha,a.depthFunc=this.depthFunc,a.depthTest=this.depthTest,a.depthWrite=this.depthWrite,a.colorWrite=this.colorWrite,a.clipIntersection=this.clipIntersection,a.clipShadows=this.clipShadows,a.stencilWriteMask=this.stencilWriteMask,a.stencilFunc=this.stencilFunc,a.stencilRef=this.stencilRef,a.stencilFuncMask=this.stencilFuncMask,a.stencilFail=this.stencilFail,a.stencilZFail=this.stencilZFail,a.stencilZPass=this.stencilZPass,a.stencilWrite=this.stencilWrite,a.polygonOffset=this.polygonOffset,a.polygonOffsetFactor=this.polygonOffsetFactor,a.polygonOffsetUnits=this.polygonOffsetUnits,a.dithering=this.dithering,a.alphaTest=this.alphaTest,a.alphaHash=this.alphaHash,a.alphaToCoverage=this.alphaToCoverage,a.premultipliedAlpha=this.premultipliedAlpha,a.forceSinglePass=this.forceSinglePass,a.allowOverride=this.allowOverride,a.visible=this.visible,a.toneMapped=this.toneMapped,a.name=this.name,this.color&&this.color.isColor&&(a.color=this.color.getHex()),this.roughness!==void 0&&(a.roughness=this.roughness),this.metalness!==void 0&&(a.metalness=this.metalness),this.sheen!==void 0&&(a.sheen=this.sheen),this.sheenColor&&this.sheenColor.isColor&&(a.sheenColor=this.sheenColor.getHex()),this.sheenRoughness!==void 0&&(a.sheenRoughness=this.sheenRoughness),this.emissive&&this.emissive.isColor&&(a.emissive=this.emissive.getHex()),this.emissiveIntensity!==void 0&&(a.emissiveIntensity=this.emissiveIntensity),this.specular&&this.specular.isColor&&(a.specular=this.specular.getHex()),this.specularIntensity!==void 0&&(a.specularIntensity=this.specularIntensity),this.specularColor&&this.specularColor.isColor&&(a.specularColor=this.specularColor.getHex()),this.shininess!==void 0&&(a.shininess=this.shininess),this.clearcoat!==void 0&&(a.clearcoat=this.clearcoat),this.clearcoatRoughness!==void 0&&(a.clearcoatRoughness=this.clearcoatRoughness),this.diffuseRoughness!==void 0&&(a.diffuseRoughness=this.diffuseRoughness),this.diffuseRoughnessMap&&this.diffuseRoughnessMap.isTexture&&(a.diffuseRoughnessMap=this.diffuseRoughnessMap.toJSON(e).uuid),this.clearcoatMap&&this.clearcoatMap.isTexture&&(a.clearcoatMap=this.clearcoatMap.toJSON(e).uuid),this.clearcoatRoughnessMap&&this.clearcoatRoughnessMap.isTexture&&(a.clearcoatRoughnessMap=this.clearcoatRoughnessMap.toJSON(e).uuid),this.clearcoatNormalMap&&this.clearcoatNormalMap.isTexture&&(a.clearcoatNormalMap=this.clearcoatNormalMap.toJSON(e).uuid,a.clearcoatNormalScale=this.clearcoatNormalScale.toArray()),this.sheenColorMap&&this.sheenColorMap.isTexture&&(a.sheenColorMap=this.sheenColorMap.toJSON(e).uuid),this.sheenRoughnessMap&&this.sheenRoughnessMap.isTexture&&(a.sheenRoughnessMap=this.sheenRoughnessMap.toJSON(e).uuid),this.dispersion!==void 0&&(a.dispersion=this.dispersion),this.retroreflectivity!==void 0&&(a.retroreflectivity=this.retroreflectivity),this.iridescence!==void 0&&(a.iridescence=this.iridescence),this.iridescenceIOR!==void 0&&(a.iridescenceIOR=this.iridescenceIOR),this.iridescenceThicknessMinimum!==void 0&&(a.iridescenceThicknessMinimum=this.iridescenceThicknessMinimum),this.iridescenceThicknessMaximum!==void 0&&(a.iridescenceThicknessMaximum=this.iridescenceThicknessMaximum),this.iridescenceMap&&this.iridescenceMap.isTexture&&(a.iridescenceMap=this.iridescenceMap.toJSON(e).uuid),this.iridescenceThicknessMap&&this.iridescenceThicknessMap.isTexture&&(a.iridescenceThicknessMap=this.iridescenceThicknessMap.toJSON(e).uuid),this.anisotropy!==void 0&&(a.anisotropy=this.anisotropy),this.anisotropyRotation!==void 0&&(a.anisotropyRotation=this.anisotropyRotation),this.anisotropyMap&&this.anisotropyMap.isTexture&&(a.anisotropyMap=this.anisotropyMap.toJSON(e).uuid),this.map&&this.map.isTexture&&(a.map=this.map.toJSON(e).uuid),this.matcap&&this.matcap.isTexture&&(a.matcap=this.matcap.toJSON(e).uuid),this.alphaMap&&this.alphaMap.isTexture&&(a.alphaMap=this.alphaMap.toJSON(e).uuid),this.lightMap&&this.lightMap.isTexture&&(a.lightMap=this.lightMap.toJSON(e).uuid,a.lightMapIntensity=this.lightMapIntensity),this.aoMap&&this.aoMap.isTexture&&(a.aoMap=this.aoMap.toJSON(e).uuid,a.aoMapIntensity=this.aoMapIntensity),this.bumpMap&&this.bumpMap.isTexture&&(a.bumpMap=this.bumpMap.toJSON(e).uuid,a.bumpScale=this.bumpScale),this.normalMap&&this.normalMap.isTexture&&(a.normalMap=this.normalMap.toJSON(e).uuid,a.normalMapType=this.normalMapType,a.normalScale=this.normalScale.toArray()),this.displacementMap&&this.displacementMap.isTexture&&(a.displacementMap=this.displacementMap.toJSON(e).uuid,a.displacementScale=this.displacementScale,a.displacementBias=this.displacementBias),this.roughnessMap&&this.roughnessMap.isTexture&&(a.roughnessMap=this.roughnessMap.toJSON(e).uuid),this.metalnessMap&&this.metalnessMap.isTexture&&(a.metalnessMap=this.metalnessMap.toJSON(e).uuid),this.emissiveMap&&this.emissiveMap.isTexture&&(a.emissiveMap=this.emissiveMap.toJSON(e).uuid),this.specularMap&&this.specularMap.isTexture&&(a.specularMap=this.specularMap.toJSON(e).uuid),this.specularIntensityMap&&this.specularIntensityMap.isTexture&&(a.specularIntensityMap=this.specularIntensityMap.toJSON(e).uuid),this.specularColorMap&&this.specularColorMap.isTexture&&(a.specularColorMap=this.specularColorMap.toJSON(e).uuid),this.envMap&&this.envMap.isTexture&&(a.envMap=this.envMap.toJSON(e).uuid,this.combine!==void 0&&(a.combine=this.combine)),this.envMapRotation!==void 0&&(a.envMapRotation=this.envMapRotation.toArray()),this.envMapIntensity!==void 0&&(a.envMapIntensity=this.envMapIntensity),this.reflectivity!==void 0&&(a.reflectivity=this.reflectivity),this.refractionRatio!==void 0&&(a.refractionRatio=this.refractionRatio),this.gradientMap&&this.gradientMap.isTexture&&(a.gradientMap=this.gradientMap.toJSON(e).uuid),this.transmission!==void 0&&(a.transmission=this.transmission),this.transmissionMap&&this.transmissionMap.isTexture&&(a.transmissionMap=this.transmissionMap.toJSON(e).uuid),this.thickness!==void 0&&(a.thickness=this.thickness),this.thicknessMap&&this.thicknessMap.isTexture&&(a.thicknessMap=this.thicknessMap.toJSON(e).uuid),this.attenuationDistance!==void 0&&(a.attenuationDistance=this.attenuationDistance),this.attenuationColor!==void 0&&(a.attenuationColor=this.attenuationColor.getHex()),this.size!==void 0&&(a.size=this.size),this.sizeAttenuation!==void 0&&(a.sizeAttenuation=this.sizeAttenuation),Array.isArray(this.clippingPlanes)&&this.clippingPlanes.length>0&&(a.clippingPlanes=this.clippingPlanes.map(r=>r.toJSON())),this.rotation!==void 0&&(a.rotation=this.rotation),this.depthPacking!==void 0&&(a.depthPacking=this.depthPacking),this.linewidth!==void 0&&(a.linewidth=this.linewidth),this.linecap!==void 0&&(a.linecap=this.linecap),this.linejoin!==void 0&&(a.linejoin=this.linejoin),this.dashSize!==void 0&&(a.dashSize=this.dashSize),this.gapSize!==void 0&&(a.gapSize=this.gapSize),this.scale!==void 0&&(a.scale=this.scale),this.wireframe!==void 0&&(a.wireframe=this.wireframe),this.wireframeLinewidth!==void 0&&(a.wireframeLinewidth=this.wireframeLinewidth),this.wireframeLinecap!==void 0&&(a.wireframeLinecap=this.wireframeLinecap),this.wireframeLinejoin!==void 0&&(a.wireframeLinejoin=this.wireframeLinejoin),this.flatShading!==void 0&&(a.flatShading=this.flatShading),this.fog!==void 0&&(a.fog=this.fog),Object.keys(this.userData).length>0&&(a.userData=this.userData);function i(r){let s=[];for(let o in r){let l=r[o];delete l.metadata,s.push(l)}return s}if(t){let r=i(e.textures),s=i(e.images);r.length>0&&(a.textures=r),s.length>0&&(a.images=s)}return a}fromJSON(e,t){if(e.uuid!==void 0&&(this.uuid=e.uuid),e.name!==void 0&&(this.name=e.name),e.color!==void 0&&this.color!==void 0&&this.color.setHex(e.color),e.roughness!==void 0&&(this.roughness=e.roughness),e.metalness!==void 0&&(this.metalness=e.metalness),e.sheen!==void 0&&(this.sheen=e.sheen),e.sheenColor!==void 0&&(this.sheenColor=new Re().setHex(e.sheenColor)),e.sheenRoughness!==void 0&&(this.sheenRoughness=e.sheenRoughness),e.emissive!==void 0&&this.emissive!==void 0&&this.emissive.setHex(e.emissive),e.specular!==void 0&&this.specular!==void 0&&this.specular.setHex(e.specular),e.specularIntensity!==void 0&&(this.specularIntensity=e.specularIntensity),e.specularColor!==void 0&&this.specularColor!==void 0&&this.specularColor.setHex(e.specularColor),e.shininess!==void 0&&(this.shininess=e.shininess),e.clearcoat!==void 0&&(this.clearcoat=e.clearcoat),e.clearcoatRoughness!==void 0&&(this.clearcoatRoughness=e.clearcoatRoughness),e.diffuseRoughness!==void 0&&(this.diffuseRoughness=e.diffuseRoughness),e.dispersion!==void 0&&(this.dispersion=e.dispersion),e.retroreflectivity!==void 0&&(this.retroreflectivity=e.retroreflectivity),e.iridescence!==void 0&&(this.iridescence=e.iridescence),e.iridescenceIOR!==void 0&&(this.iridescenceIOR=e.iridescenceIOR),e.iridescenceThicknessMinimum!==void 0&&(this.iridescenceThicknessMinimum=e.iridescenceThicknessMinimum),e.iridescenceThicknessMaximum!==void 0&&(this.iridescenceThicknessMaximum=e.iridescenceThicknessMaximum),e.iridescenceThicknessRange!==void 0&&(this.iridescenceThicknessMinimum=e.iridescenceThicknessRange[0],this.iridescenceThicknessMaximum=e.iridescenceThicknessRange[1]),e.transmission!==void 0&&(this.transmission=e.transmission),e.thickness!==void 0&&(this.thickness=e.thickness),e.attenuationDistance!==void 0&&(this.attenuationDistance=e.attenuationDistance===null?1/0:e.attenuationDistance),e.attenuationColor!==void 0&&this.attenuationColor!==void 0&&this.attenuationColor.setHex(e.attenuationColor),e.anisotropy!==void 0&&(this.anisotropy=e.anisotropy),e.anisotropyRotation!==void 0&&(this.anisotropyRotation=e.anisotropyRotation),e.fog!==void 0&&(this.fog=e.fog),e.flatShading!==void 0&&(this.flatShading=e.flatShading),e.blending!==void 0&&(this.blending=e.blending),e.combine!==void 0&&(this.combine=e.combine),e.side!==void 0&&(this.side=e.side),e.shadowSide!==void 0&&(this.shadowSide=e.shadowSide),e.opacity!==void 0&&(this.opacity=e.opacity),e.transparent!==void 0&&(this.transparent=e.transparent),e.alphaTest!==void 0&&(this.alphaTest=e.alphaTest),e.alphaHash!==void 0&&(this.alphaHash=e.alphaHash),e.depthFunc!==void 0&&(this.depthFunc=e.depthFunc),e.depthTest!==void 0&&(this.depthTest=e.depthTest),e.depthWrite!==void 0&&(this.depthWrite=e.depthWrite),e.colorWrite!==void 0&&(this.colorWrite=e.colorWrite),e.clippingPlanes!==void 0&&(this.clippingPlanes=e.clippingPlanes.map(a=>new ta().fromJSON(a))),e.clipIntersection!==void 0&&(this.clipIntersection=e.clipIntersection),e.clipShadows!==void 0&&(this.clipShadows=e.clipShadows),e.depthPacking!==void 0&&(this.depthPacking=e.depthPacking),e.blendSrc!==void 0&&(this.blendSrc=e.blendSrc),e.blendDst!==void 0&&(this.blendDst=e.blendDst),e.blendEquation!==void 0&&(this.blendEquation=e.blendEquation),e.blendSrcAlpha!==void 0&&(this.blendSrcAlpha=e.blendSrcAlpha),e.blendDstAlpha!==void 0&&(this.blendDstAlpha=e.blendDstAlpha),e.blendEquationAlpha!==void 0&&(this.blendEquationAlpha=e.blendEquationAlpha),e.blendColor!==void 0&&this.blendColor!==void 0&&this.blendColor.setHex(e.blendColor),e.blendAlpha!==void 0&&(this.blendAlpha=e.blendAlpha),e.stencilWriteMask!==void 0&&(this.stencilWriteMask=e.stencilWriteMask),e.stencilFunc!==void 0&&(this.stencilFunc=e.stencilFunc),e.stencilRef!==void 0&&(this.stencilRef=e.stencilRef),e.stencilFuncMask!==void 0&&(this.stencilFuncMask=e.stencilFuncMask),e.stencilFail!==void 0&&(this.stencilFail=e.stencilFail),e.stencilZFail!==void 0&&(this.stencilZFail=e.stencilZFail),e.stencilZPass!==void 0&&(this.stencilZPass=e.stencilZPass),e.stencilWrite!==void 0&&(this.stencilWrite=e.stencilWrite),e.wireframe!==void 0&&(this.wireframe=e.wireframe),e.wireframeLinewidth!==void 0&&(this.wireframeLinewidth=e.wireframeLinewidth),e.wireframeLinecap!==void 0&&(this.wireframeLinecap=e.wireframeLinecap),e.wireframeLinejoin!==void 0&&(this.wireframeLinejoin=e.wireframeLinejoin),e.rotation!==void 0&&(this.rotation=e.rotation),e.linewidth!==void 0&&(this.linewidth=e.linewidth),e.linecap!==void 0&&(this.linecap=e.linecap),e.linejoin!==void 0&&(this.linejoin=e.linejoin),e.dashSize!==void 0&&(this.dashSize=e.dashSize),e.gapSize!==void 0&&(this.gapSize=e.gapSize),e.scale!==void 0&&(this.scale=e.scale),e.polygonOffset!==void 0&&(this.polygonOffset=e.polygonOffset),e.polygonOffsetFactor!==void 0&&(this.polygonOffsetFactor=e.polygonOffsetFactor),e.polygonOffsetUnits!==void 0&&(this.polygonOffsetUnits=e.polygonOffsetUnits),e.dithering!==void 0&&(this.dithering=e.dithering),e.alphaToCoverage!==void 0&&(this.alphaToCoverage=e.alphaToCoverage),e.premultipliedAlpha!==void 0&&(this.premultipliedAlpha=e.premultipliedAlpha),e.forceSinglePass!==void 0&&(this.forceSinglePass=e.forceSinglePass),e.allowOverride!==void 0&&(this.allowOverride=e.allowOverride),e.visible!==void 0&&(this.visible=e.visible),e.toneMapped!==void 0&&(this.toneMapped=e.toneMapped),e.userData!==void 0&&(this.userData=e.userData),e.vertexColors!==void 0&&(typeof e.vertexColors=="number"?this.vertexColors=e.vertexColors>0:this.vertexColors=e.vertexColors),e.size!==void 0&&(this.size=e.size),e.sizeAttenuation!==void 0&&(this.sizeAttenuation=e.sizeAttenuation),e.map!==void 0&&(this.map=t[e.map]||null),e.matcap!==void 0&&(this.matcap=t[e.matcap]||null),e.alphaMap!==void 0&&(this.alphaMap=t[e.alphaMap]||null),e.bumpMap!==void 0&&(this.bumpMap=t[e.bumpMap]||null),e.bumpScale!==void 0&&(this.bumpScale=e.bumpScale),e.normalMap!==void 0&&(this.normalMap=t[e.normalMap]||null),e.normalMapType!==void 0&&(this.normalMapType=e.normalMapType),e.normalScale!==void 0){let a=e.normalScale;Array.isArray(a)===!1&&(a=[a,a]),this.normalScale=new Ie().fromArray(a)}return e.displacementMap!==void 0&&(this.displacementMap=t[e.displacementMap]||null),e.displacementScale!==void 0&&(this.displacementScale=e.displacementScale),e.displacementBias!==void 0&&(this.displacementBias=e.displacementBias),e.roughnessMap!==void 0&&(this.roughnessMap=t[e.roughnessMap]||null),e.metalnessMap!==void 0&&(this.metalnessMap=t[e.metalnessMap]||null),e.emissiveMap!==void 0&&(this.emissiveMap=t[e.emissiveMap]||null),e.emissiveIntensity!==void 0&&(this.emissiveIntensity=e.emissiveIntensity),e.specularMap!==void 0&&(this.specularMap=t[e.specularMap]||null),e.specularIntensityMap!==void 0&&(this.specularIntensityMap=t[e.specularIntensityMap]||null),e.specularColorMap!==void 0&&(this.specularColorMap=t[e.specularColorMap]||null),e.envMap!==void 0&&(this.envMap=t[e.envMap]||null),e.envMapRotation!==void 0&&this.envMapRotation.fromArray(e.envMapRotation),e.envMapIntensity!==void 0&&(this.envMapIntensity=e.envMapIntensity),e.reflectivity!==void 0&&(this.reflectivity=e.reflectivity),e.refractionRatio!==void 0&&(this.refractionRatio=e.refractionRatio),e.lightMap!==void 0&&(this.lightMap=t[e.lightMap]||null),e.lightMapIntensity!==void 0&&(this.lightMapIntensity=e.lightMapIntensity),e.aoMap!==void 0&&(this.aoMap=t[e.aoMap]||null),e.aoMapIntensity!==void 0&&(this.aoMapIntensity=e.aoMapIntensity),e.gradientMap!==void 0&&(this.gradientMap=t[e.gradientMap]||null),e.clearcoatMap!==void 0&&(this.clearcoatMap=t[e.clearcoatMap]||null),e.clearcoatRoughnessMap!==void 0&&(this.clearcoatRoughnessMap=t[e.clearcoatRoughnessMap]||null),e.clearcoatNormalMap!==void 0&&(this.clearcoatNormalMap=t[e.clearcoatNormalMap]||null),e.clearcoatNormalScale!==void 0&&(this.clearcoatNormalScale=new Ie().fromArray(e.clearcoatNormalScale)),e.diffuseRoughnessMap!==void 0&&(this.diffuseRoughnessMap=t[e.diffuseRoughnessMap]||null),e.iridescenceMap!==void 0&&(this.iridescenceMap=t[e.iridescenceMap]||null),e.iridescenceThicknessMap!==void 0&&(this.iridescenceThicknessMap=t[e.iridescenceThicknessMap]||null),e.transmissionMap!==void 0&&(this.transmissionMap=t[e.transmissionMap]||null),e.thicknessMap!==void 0&&(this.thicknessMap=t[e.thicknessMap]||null),e.anisotropyMap!==void 0&&(this.anisotropyMap=t[e.anisotropyMap]||null),e.sheenColorMap!==void 0&&(this.sheenColorMap=t[e.sheenColorMap]||null),e.sheenRoughnessMap!==void 0&&(this.sheenRoughnessMap=t[e.sheenRoughnessMap]||null),this}clone(){return new this.constructor().copy(this)}copy(e){this.name=e.name,this.blending=e.blending,this.side=e.side,this.vertexColors=e.vertexColors,this.opacity=e.opacity,this.transparent=e.transparent,this.blendSrc=e.blendSrc,this.blendDst=e.blendDst,this.blendEquation=e.blendEquation,this.blendSrcAlpha=e.blendSrcAlpha,this.blendDstAlpha=e.blendDstAlpha,this.blendEquationAlpha=e.blendEquationAlpha,this.blendColor.copy(e.blendColor),this.blendAlpha=e.blendAlpha,this.depthFunc=e.depthFunc,this.depthTest=e.depthTest,this.depthWrite=e.depthWrite,this.stencilWriteMask=e.stencilWriteMask,this.stencilFunc=e.stencilFunc,this.stencilRef=e.stencilRef,this.stencilFuncMask=e.stencilFuncMask,this.stencilFail=e.stencilFail,this.stencilZFail=e.stencilZFail,this.stencilZPass=e.stencilZPass,this.stencilWrite=e.stencilWrite;let t=e.clippingPlanes,a=null;if(t!==null){let i=t.length;a=new Array(i);for(let r=0;r!==i;++r)a[r]=t[r].clone()}return this.clippingPlanes=a,this.clipIntersection=e.clipIntersection,this.clipShadows=e.clipShadows,this.shadowSide=e.shadowSide,this.colorWrite=e.colorWrite,this.precision=e.precision,this.polygonOffset=e.polygonOffset,this.polygonOffsetFactor=e.polygonOffsetFactor,this.polygonOffsetUnits=e.polygonOffsetUnits,this.dithering=e.dithering,this.alphaTest=e.alphaTest,this.alphaHash=e.alphaHash,this.alphaToCoverage=e.alphaToCoverage,this.premultipliedAlpha=e.premultipliedAlpha,this.forceSinglePass=e.forceSinglePass,this.allowOverride=e.allowOverride,this.visible=e.visible,this.toneMapped=e.toneMapped,this.userData=JSON.parse(JSON.stringify(e.userData)),this}dispose(){this.dispatchEvent({type:"dispose"})}set needsUpdate(e){e===!0&&this.version++}};var Di=new R,Xm=new R,vd=new R,bd=new R,Qa=class{constructor(e=new R,t=new R(0,0,-1)){this.origin=e,this.direction=t}set(e,t){return this.origin.copy(e),this.direction.copy(t),this}copy(e){return this.origin.copy(e.origin),this.direction.copy(e.direction),this}at(e,t){return t.copy(this.origin).addScaledVector(this.direction,e)}lookAt(e){return this.direction.copy(e).sub(this.origin).normalize(),this}recast(e){return this.origin.copy(this.at(e,Di)),this}closestPointToPoint(e,t){t.subVectors(e,this.origin);let a=t.dot(this.direction);return a<0?t.copy(this.origin):t.copy(this.origin).addScaledVector(this.direction,a)}distanceToPoint(e){return Math.sqrt(this.distanceSqToPoint(e))}distanceSqToPoint(e){let t=Di.subVectors(e,this.origin).dot(this.direction);return t<0?this.origin.distanceToSquared(e):(Di.copy(this.origin).addScaledVector(this.direction,t),Di.distanceToSquared(e))}distanceSqToSegment(e,t,a,i){Xm.copy(e).add(t).multiplyScalar(.5),vd.copy(t).sub(e).normalize(),bd.copy(this.origin).sub(Xm);let r=e.distanceTo(t)*.5,s=-this.direction.dot(vd),o=bd.dot(this.direction),l=-bd.dot(vd),u=bd.lengthSq(),c=Math.abs(1-s*s),d,h,f,p;if(c>0)if(d=s*l-o,h=s*o-l,p=r*c,d>=0)if(h>=-p)if(h<=p){let y=1/c;d*=y,h*=y,f=d*(d+s*h+2*o)+h*(s*d+h+2*l)+u}else h=r,d=Math.max(0,-(s*h+o)),f=-d*d+h*(h+2*l)+u;else h=-r,d=Math.max(0,-(s*h+o)),f=-d*d+h*(h+2*l)+u;else h<=-p?(d=Math.max(0,-(-s*r+o)),h=d>0?-r:Math.min(Math.max(-r,-l),r),f=-d*d+h*(h+2*l)+u):h<=p?(d=0,h=Math.min(Math.max(-r,-l),r),f=h*(h+2*l)+u):(d=Math.max(0,-(s*r+o)),h=d>0?r:Math.min(Math.max(-r,-l),r),f=-d*d+h*(h+2*l)+u);else h=s>0?-r:r,d=Math.max(0,-(s*h+o)),f=-d*d+h*(h+2*l)+u;return a&&a.copy(this.origin).addScaledVector(this.direction,d),i&&i.copy(Xm).addScaledVector(vd,h),f}intersectSphere(e,t){if(e.radius<0)return null;Di.subVectors(e.center,this.origin);let a=Di.dot(this.direction),i=Di.dot(Di)-a*a,r=e.radius*e.radius;if(i>r)return null;let s=Math.sqrt(r-i),o=a-s,l=a+s;return l<0?null:o<0?this.at(l,t):this.at(o,t)}intersectsSphere(e){return e.radius<0?!1:this.distanceSqToPoint(e.center)<=e.radius*e.radius}distanceToPlane(e){let t=e.normal.dot(this.direction);if(t===0)return e.distanceToPoint(this.origin)===0?0:null;let a=-(this.origin.dot(e.normal)+e.constant)/t;return a>=0?a:null}intersectPlane(e,t){let a=this.distanceToPlane(e);return a===null?null:this.at(a,t)}intersectsPlane(e){let t=e.distanceToPoint(this.origin);return t===0||e.normal.dot(this.direction)*t<0}intersectBox(e,t){let a,i,r,s,o,l,u=1/this.direction.x,c=1/this.direction.y,d=1/this.direction.z,h=this.origin;return u>=0?(a=(e.min.x-h.x)*u,i=(e.max.x-h.x)*u):(a=(e.max.x-h.x)*u,i=(e.min.x-h.x)*u),c>=0?(r=(e.min.y-h.y)*c,s=(e.max.y-h.y)*c):(r=(e.max.y-h.y)*c,s=(e.min.y-h.y)*c),a>s||r>i||((r>a||isNaN(a))&&(a=r),(s<i||isNaN(i))&&(i=s),d>=0?(o=(e.min.z-h.z)*d,l=(e.max.z-h.z)*d):(o=(e.max.z-h.z)*d,l=(e.min.z-h.z)*d),a>l||o>i)||((o>a||a!==a)&&(a=o),(l<i||i!==i)&&(i=l),i<0)?null:this.at(a>=0?a:i,t)}intersectsBox(e){return this.intersectBox(e,Di)!==null}intersectTriangle(e,t,a,i,r){let s=this.origin,o=this.direction,l=o.x,u=o.y,c=o.z,d=e.x-s.x,h=e.y-s.y,f=e.z-s.z,p=t.x-s.x,y=t.y-s.y,m=t.z-s.z,g=a.x-s.x,v=a.y-s.y,A=a.z-s.z,M=Math.abs(l),w=Math.abs(u),b=Math.abs(c),x,L,O,C,B,z,N,V,q,j,W,Q;if(M>=w&&M>=b?(O=l,z=d,q=p,Q=g,l>=0?(x=u,L=c,C=h,B=f,N=y,V=m,j=v,W=A):(x=c,L=u,C=f,B=h,N=m,V=y,j=A,W=v)):w>=b?(O=u,z=h,q=y,Q=v,u>=0?(x=c,L=l,C=f,B=d,N=m,V=p,j=A,W=g):(x=l,L=c,C=d,B=f,N=p,V=m,j=g,W=A)):(O=c,z=f,q=m,Q=A,c>=0?(x=l,L=u,C=d,B=h,N=p,V=y,j=g,W=v):(x=u,L=l,C=h,B=d,N=y,V=p,j=v,W=g)),O===0)return null;let X=x/O,ee=L/O,_e=1/O,ve=C-X*z,je=B-ee*z,J=N-X*q,ge=V-ee*q,Me=j-X*Q,De=W-ee*Q,xe=Me*ge-De*J,We=ve*De-je*Me,Vt=J*je-ge*ve;if(i){if(xe<0||We<0||Vt<0)return null}else if((xe<0||We<0||Vt<0)&&(xe>0||We>0||Vt>0))return null;let Fe=xe+We+Vt;if(Fe===0)return null;let pt=_e*(xe*z+We*q+Vt*Q);return(Fe>0?pt<0:pt>0)?null:this.at(pt/Fe,r)}applyMatrix4(e){return this.origin.applyMatrix4(e),this.direction.transformDirection(e),this}equals(e){return e.origin.equals(this.origin)&&e.direction.equals(this.direction)}clone(){return new this.constructor().copy(this)}},ya=class extends Fn{constructor(e){super(),this.isMeshBasicMaterial=!0,this.type="MeshBasicMaterial",this.color=new Re(16777215),this.map=null,this.lightMap=null,this.lightMapIntensity=1,this.aoMap=null,this.aoMapIntensity=1,this.specularMap=null,this.alphaMap=null,this.envMap=null,this.envMapRotation=new xa,this.combine=Sg,this.reflectivity=1,this.refractionRatio=.98,this.wireframe=!1,this.wireframeLinewidth=1,this.wireframeLinecap="round",this.wireframeLinejoin="round",this.fog=!0,this.setValues(e)}copy(e){return super.copy(e),this.color.copy(e.color),this.map=e.map,this.lightMap=e.lightMap,this.lightMapIntensity=e.lightMapIntensity,this.aoMap=e.aoMap,this.aoMapIntensity=e.aoMapIntensity,this.specularMap=e.specularMap,this.alphaMap=e.alphaMap,this.envMap=e.envMap,this.envMapRotation.copy(e.envMapRotation),this.combine=e.combine,this.reflectivity=e.reflectivity,this.refractionRatio=e.refractionRatio,this.wireframe=e.wireframe,this.wireframeLinewidth=e.wireframeLinewidth,this.wireframeLinecap=e.wireframeLinecap,this.wireframeLinejoin=e.wireframeLinejoin,this.fog=e.fog,this}},lv=new Ge,Qr=new Qa,Md=new Ut,uv=new R,Ld=new R,wd=new R,Id=new R,cv=new R,dv=new R,fv=new R,Ad=new Ie,Ed=new Ie,Cd=new Ie,Ym=new Ke,Td=new Ke,hv=new R,Rd=new R,Pt=class extends Bt{constructor(e=new Xt,t=new ya){super(),this.isMesh=!0,this.type="Mesh",this.geometry=e,this.material=t,this.morphTargetDictionary=void 0,this.morphTargetInfluences=void 0,this.count=1,this.updateMorphTargets()}copy(e,t){return super.copy(e,t),e.morphTargetInfluences!==void 0?this.morphTargetInfluences=e.morphTargetInfluences.slice():this.morphTargetInfluences=void 0,e.morphTargetDictionary!==void 0?this.morphTargetDictionary=Object.assign({},e.morphTargetDictionary):this.morphTargetDictionary=void 0,this.material=Array.isArray(e.material)?e.material.slice():e.material,this.geometry=e.geometry,this.count=e.count,this}updateMorphTargets(){let t=this.geometry.morphAttributes,a=Object.keys(t);if(a.length>0){let i=t[a[0]];if(i!==void 0){this.morphTargetInfluences=[],this.morphTargetDictionary={};for(let r=0,s=i.length;r<s;r++){let o=i[r].name||String(r);this.morphTargetInfluences.push(0),this.morphTargetDictionary[o]=r}}}}getVertexPosition(e,t){return this.getVertexAttribute("position",e,t)}getVertexAttribute(e,t,a){let i=this.geometry,r=i.attributes[e],s=i.morphAttributes[e],o=i.morphTargetsRelative;a.fromBufferAttribute(r,t);let l=this.morphTargetInfluences;if(s&&l){Td.setScalar(0);for(let u=0,c=s.length;u<c;u++){let d=l[u];d!==0&&(Ym.fromBufferAttribute(s[u],t),o?Td.addScaledVector(Ym,d):Td.addScaledVector(Ym.sub(a),d))}a.add(Td)}return a}intersectsFrustum(e){return e.intersectsObject(this)}raycast(e,t){let a=this.geometry,i=this.material,r=this.matrixWorld;i!==void 0&&(a.boundingSphere===null&&a.computeBoundingSphere(),Md.copy(a.boundingSphere),Md.applyMatrix4(r),Qr.copy(e.ray).recast(e.near),!(Md.containsPoint(Qr.origin)===!1&&(Qr.intersectSphere(Md,uv)===null||Qr.origin.distanceToSquared(uv)>(e.far-e.near)**2))&&(lv.copy(r).invert(),Qr.copy(e.ray).applyMatrix4(lv),!(a.boundingBox!==null&&Qr.intersectsBox(a.boundingBox)===!1)&&this._computeIntersections(e,t,Qr)))}_computeIntersections(e,t,a){let i,r=this.geometry,s=this.material,o=r.index,l=r.attributes.position,u=r.attributes.uv,c=r.attributes.uv1,d=r.attributes.normal,h=r.groups,f=r.drawRange;if(o!==null)if(Array.isArray(s))for(let p=0,y=h.length;p<y;p++){let m=h[p],g=s[m.materialIndex],v=Math.max(m.start,f.start),A=Math.min(o.count,Math.min(m.start+m.count,f.start+f.count));for(let M=v,w=A;M<w;M+=3){let b=o.getX(M),x=o.getX(M+1),L=o.getX(M+2);i=Pd(this,g,e,a,u,c,d,b,x,L),i&&(i.faceIndex=Math.floor(M/3),i.face.materialIndex=m.materialIndex,t.push(i))}}else{let p=Math.max(0,f.start),y=Math.min(o.count,f.start+f.count);for(let m=p,g=y;m<g;m+=3){let v=o.getX(m),A=o.getX(m+1),M=o.getX(m+2);i=Pd(this,s,e,a,u,c,d,v,A,M),i&&(i.faceIndex=Math.floor(m/3),t.push(i))}}else if(l!==void 0)if(Array.isArray(s))for(let p=0,y=h.length;p<y;p++){let m=h[p],g=s[m.materialIndex],v=Math.max(m.start,f.start),A=Math.min(l.count,Math.min(m.start+m.count,f.start+f.count));for(let M=v,w=A;M<w;M+=3){let b=M,x=M+1,L=M+2;i=Pd(this,g,e,a,u,c,d,b,x,L),i&&(i.faceIndex=Math.floor(M/3),i.face.materialIndex=m.materialIndex,t.push(i))}}else{let p=Math.max(0,f.start),y=Math.min(l.count,f.start+f.count);for(let m=p,g=y;m<g;m+=3){let v=m,A=m+1,M=m+2;i=Pd(this,s,e,a,u,c,d,v,A,M),i&&(i.faceIndex=Math.floor(m/3),t.push(i))}}}};function IC(n,e,t,a,i,r,s,o){let l;if(e.side===Bn?l=a.intersectTriangle(s,r,i,!0,o):l=a.intersectTriangle(i,r,s,e.side===ni,o),l===null)return null;Rd.copy(o),Rd.applyMatrix4(n.matrixWorld);let u=t.ray.origin.distanceTo(Rd);return u<t.near||u>t.far?null:{distance:u,point:Rd.clone(),object:n}}function Pd(n,e,t,a,i,r,s,o,l,u){n.getVertexAttribute("position",o,Ld),n.getVertexAttribute("position",l,wd),n.getVertexAttribute("position",u,Id);let c=IC(n,e,t,a,Ld,wd,Id,hv);if(c){let d=new R;vo.getBarycoord(hv,Ld,wd,Id,d),i&&(n.getVertexAttribute("uv",o,Ad),n.getVertexAttribute("uv",l,Ed),n.getVertexAttribute("uv",u,Cd),c.uv=new Ie().addScaledVector(Ad,d.x).addScaledVector(Ed,d.y).addScaledVector(Cd,d.z)),r&&(n.getVertexAttribute("uv1",o,Ad),n.getVertexAttribute("uv1",l,Ed),n.getVertexAttribute("uv1",u,Cd),c.uv1=new Ie().addScaledVector(Ad,d.x).addScaledVector(Ed,d.y).addScaledVector(Cd,d.z)),s&&(n.getVertexAttribute("normal",o,cv),n.getVertexAttribute("normal",l,dv),n.getVertexAttribute("normal",u,fv),c.normal=new R().addScaledVector(cv,d.x).addScaledVector(dv,d.y).addScaledVector(fv,d.z),c.normal.dot(a.direction)>0&&c.normal.multiplyScalar(-1));let h={a:o,b:l,c:u,normal:new R,materialIndex:0};vo.getNormal(Ld,wd,Id,h.normal),c.face=h,c.barycoord=d}return c}var Pl=new Ke,pv=new Ke,mv=new Ke,gv=new Ke,Dl=new Ke,Dd=new R,Zm=new Ut,xv=new Ge,Km=new Qa,Hl=class extends Pt{constructor(e,t){super(e,t),this.isSkinnedMesh=!0,this.type="SkinnedMesh",this.bindMode=tg,this.bindMatrix=new Ge,this.bindMatrixInverse=new Ge,this.boundingBox=null,this.boundingSphere=null}computeBoundingBox(){let e=this.geometry;this.boundingBox===null&&(this.boundingBox=new Rt),this.boundingBox.makeEmpty();let t=e.getAttribute("position");for(let a=0;a<t.count;a++)this.getVertexPosition(a,Dd),this.boundingBox.expandByPoint(Dd)}computeBoundingSphere(){let e=this.geometry;this.boundingSphere===null&&(this.boundingSphere=new Ut),this.boundingSphere.makeEmpty();let t=e.getAttribute("position");for(let a=0;a<t.count;a++)this.getVertexPosition(a,Dd),this.boundingSphere.expandByPoint(Dd)}copy(e,t){return super.copy(e,t),this.bindMode=e.bindMode,this.bindMatrix.copy(e.bindMatrix),this.bindMatrixInverse.copy(e.bindMatrixInverse),this.skeleton=e.skeleton,this.boundingBox=e.boundingBox!==null?e.boundingBox.clone():null,this.boundingSphere=e.boundingSphere!==null?e.boundingSphere.clone():null,this}raycast(e,t){let a=this.material,i=this.matrixWorld;a!==void 0&&(this.boundingSphere===null&&this.computeBoundingSphere(),Zm.copy(this.boundingSphere),Zm.applyMatrix4(i),e.ray.intersectsSphere(Zm)!==!1&&(xv.copy(i).invert(),Km.copy(e.ray).applyMatrix4(xv),!(this.boundingBox!==null&&Km.intersectsBox(this.boundingBox)===!1)&&this._computeIntersections(e,t,Km)))}getVertexAttribute(e,t,a){return super.getVertexAttribute(e,t,a),e==="position"?this.applyBoneTransform(t,a):(e==="normal"||e==="tangent")&&(Dl.set(a.x,a.y,a.z,0),this.applyBoneTransform(t,Dl),a.x=Dl.x,a.y=Dl.y,a.z=Dl.z),a}bind(e,t){this.skeleton=e,t===void 0&&(this.updateMatrixWorld(!0),this.skeleton.calculateInverses(),t=this.matrixWorld),this.bindMatrix.copy(t),this.bindMatrixInverse.copy(t).invert()}pose(){this.skeleton.pose()}normalizeSkinWeights(){let e=new Ke,t=this.geometry.attributes.skinWeight;for(let a=0,i=t.count;a<i;a++){e.fromBufferAttribute(t,a);let r=1/e.manhattanLength();r!==1/0?e.multiplyScalar(r):e.set(1,0,0,0),t.setXYZW(a,e.x,e.y,e.z,e.w)}}updateMatrixWorld(e){super.updateMatrixWorld(e),this.bindMode===tg?this.bindMatrixInverse.copy(this.matrixWorld).invert():this.bindMode===cb?this.bindMatrixInverse.copy(this.bindMatrix).invert():Ce("SkinnedMesh: Unrecognized bindMode: "+this.bindMode)}applyBoneTransform(e,t){let a=this.skeleton,i=this.geometry;pv.fromBufferAttribute(i.attributes.skinIndex,e),mv.fromBufferAttribute(i.attributes.skinWeight,e),t.isVector4?(Pl.copy(t),t.set(0,0,0,0)):(Pl.set(t.x,t.y,t.z,1),t.set(0,0,0)),Pl.applyMatrix4(this.bindMatrix);for(let r=0;r<4;r++){let s=mv.getComponent(r);if(s!==0){let o=pv.getComponent(r);gv.copy(Pl).applyMatrix4(a.boneInverses[o]).applyMatrix4(a.bones[o].matrixWorld),t.addScaledVector(gv,s)}}return t.isVector4&&(t.w=Pl.w),t.applyMatrix4(this.bindMatrixInverse)}},Lo=class extends Bt{constructor(){super(),this.isBone=!0,this.type="Bone"}},wo=class extends ln{constructor(e=null,t=1,a=1,i,r,s,o,l,u=vt,c=vt,d,h){super(null,s,o,l,u,c,i,r,d,h),this.isDataTexture=!0,this.image={data:e,width:t,height:a},this.generateMipmaps=!1,this.flipY=!1,this.unpackAlignment=1}},yv=new Ge,AC=new Ge,Wl=class n{constructor(e=[],t=[]){this.uuid=si(),this.bones=e.slice(0),this.boneInverses=t,this.boneMatrices=null,this.previousBoneMatrices=null,this.boneTexture=null,this.previousBoneTexture=null,this.init()}init(){let e=this.bones,t=this.boneInverses;if(this.boneMatrices=new Float32Array(e.length*16),t.length===0)this.calculateInverses();else if(e.length!==t.length){Ce("Skeleton: Number of inverse bone matrices does not match amount of bones."),this.boneInverses=[];for(let a=0,i=this.bones.length;a<i;a++)this.boneInverses.push(new Ge)}}calculateInverses(){this.boneInverses.length=0;for(let e=0,t=this.bones.length;e<t;e++){let a=new Ge;this.bones[e]&&a.copy(this.bones[e].matrixWorld).invert(),this.boneInverses.push(a)}}pose(){for(let e=0,t=this.bones.length;e<t;e++){let a=this.bones[e];a&&a.matrixWorld.copy(this.boneInverses[e]).invert()}for(let e=0,t=this.bones.length;e<t;e++){let a=this.bones[e];a&&(a.parent&&a.parent.isBone?(a.matrix.copy(a.parent.matrixWorld).invert(),a.matrix.multiply(a.matrixWorld)):a.matrix.copy(a.matrixWorld),a.matrix.decompose(a.position,a.quaternion,a.scale))}}update(){let e=this.bones,t=this.boneInverses,a=this.boneMatrices,i=this.boneTexture;for(let r=0,s=e.length;r<s;r++){let o=e[r]?e[r].matrixWorld:AC;yv.multiplyMatrices(o,t[r]),yv.toArray(a,r*16)}i!==null&&(i.needsUpdate=!0)}clone(){return new n(this.bones,this.boneInverses)}computeBoneTexture(){let e=Math.sqrt(this.bones.length*4);e=Math.ceil(e/4)*4,e=Math.max(e,4);let t=new Float32Array(e*e*4);t.set(this.boneMatrices);let a=new wo(t,e,e,va,Un);return a.needsUpdate=!0,this.boneMatrices=t,this.boneTexture=a,this}getBoneByName(e){for(let t=0,a=this.bones.length;t<a;t++){let i=this.bones[t];if(i.name===e)return i}}dispose(){this.boneTexture!==null&&(this.boneTexture.dispose(),this.boneTexture=null),this.previousBoneTexture!==null&&(this.previousBoneTexture.dispose(),this.previousBoneTexture=null)}fromJSON(e,t){this.uuid=e.uuid;for(let a=0,i=e.bones.length;a<i;a++){let r=e.bones[a],s=t[r];s===void 0&&(Ce("Skeleton: No bone found with UUID:",r),s=new Lo),this.bones.push(s),this.boneInverses.push(new Ge().fromArray(e.boneInverses[a]))}return this.init(),this}toJSON(){let e={metadata:{version:4.7,type:"Skeleton",generator:"Skeleton.toJSON"},bones:[],boneInverses:[]};e.uuid=this.uuid;let t=this.bones,a=this.boneInverses;for(let i=0,r=t.length;i<r;i++){let s=t[i];e.bones.push(s.uuid);let o=a[i];e.boneInverses.push(o.toArray())}return e}},Oi=class extends mn{constructor(e,t,a,i=1){super(e,t,a),this.isInstancedBufferAttribute=!0,this.meshPerAttribute=i}copy(e){return super.copy(e),this.meshPerAttribute=e.meshPerAttribute,this}toJSON(){let e=super.toJSON();return e.meshPerAttribute=this.meshPerAttribute,e.isInstancedBufferAttribute=!0,e}},io=new Ge,_v=new Ge,Nd=[],Sv=new Rt,EC=new Ge,Nl=new Pt,Fl=new Ut,ql=class extends Pt{constructor(e,t,a){super(e,t),this.isInstancedMesh=!0,this.instanceMatrix=new Oi(new Float32Array(a*16),16),this.instanceColor=null,this.morphTexture=null,this.previousMorphTexture=null,this.count=a,this.boundingBox=null,this.boundingSphere=null;for(let i=0;i<a;i++)this.setMatrixAt(i,EC)}computeBoundingBox(){let e=this.geometry,t=this.count;this.boundingBox===null&&(this.boundingBox=new Rt),e.boundingBox===null&&e.computeBoundingBox(),this.boundingBox.makeEmpty();for(let a=0;a<t;a++)this.getMatrixAt(a,io),Sv.copy(e.boundingBox).applyMatrix4(io),this.boundingBox.union(Sv)}computeBoundingSphere(){let e=this.geometry,t=this.count;this.boundingSphere===null&&(this.boundingSphere=new Ut),e.boundingSphere===null&&e.computeBoundingSphere(),this.boundingSphere.makeEmpty();for(let a=0;a<t;a++)this.getMatrixAt(a,io),Fl.copy(e.boundingSphere).applyMatrix4(io),this.boundingSphere.union(Fl)}copy(e,t){return super.copy(e,t),this.instanceMatrix.copy(e.instanceMatrix),this.morphTexture=e.morphTexture!==null?e.morphTexture.clone():null,this.instanceColor=e.instanceColor!==null?e.instanceColor.clone():null,this.count=e.count,this.boundingBox=e.boundingBox!==null?e.boundingBox.clone():null,this.boundingSphere=e.boundingSphere!==null?e.boundingSphere.clone():null,this}getColorAt(e,t){return this.instanceColor===null?t.setRGB(1,1,1):t.fromArray(this.instanceColor.array,e*3)}getMatrixAt(e,t){return t.fromArray(this.instanceMatrix.array,e*16)}getMorphAt(e,t){let a=t.morphTargetInfluences,i=this.morphTexture.source.data.data,r=a.length+1,s=e*r+1;for(let o=0;o<a.length;o++)a[o]=i[s+o]}raycast(e,t){let a=this.matrixWorld,i=this.count;if(Nl.geometry=this.geometry,Nl.material=this.material,Nl.material!==void 0&&(this.boundingSphere===null&&this.computeBoundingSphere(),Fl.copy(this.boundingSphere),Fl.applyMatrix4(a),e.ray.intersectsSphere(Fl)!==!1))for(let r=0;r<i;r++){this.getMatrixAt(r,io),_v.multiplyMatrices(a,io),Nl.matrixWorld=_v,Nl.raycast(e,Nd);for(let s=0,o=Nd.length;s<o;s++){let l=Nd[s];l.instanceId=r,l.object=this,t.push(l)}Nd.length=0}}setColorAt(e,t){return this.instanceColor===null&&(this.instanceColor=new Oi(new Float32Array(this.instanceMatrix.count*3).fill(1),3)),t.toArray(this.instanceColor.array,e*3),this}setMatrixAt(e,t){return t.toArray(this.instanceMatrix.array,e*16),this}setMorphAt(e,t){let a=t.morphTargetInfluences,i=a.length+1;this.morphTexture===null&&(this.morphTexture=new wo(new Float32Array(i*this.count),i,this.count,Lf,Un));let r=this.morphTexture.source.data.data,s=0;for(let u=0;u<a.length;u++)s+=a[u];let o=this.geometry.morphTargetsRelative?1:1-s,l=i*e;return r[l]=o,r.set(a,l+1),this}updateMorphTargets(){}dispose(){super.dispose(),this.instanceMatrix.dispose(),this.instanceColor!==null&&this.instanceColor.dispose(),this.morphTexture!==null&&(this.morphTexture.dispose(),this.morphTexture=null),this.previousMorphTexture!==null&&(this.previousMorphTexture.dispose(),this.previousMorphTexture=null)}},es=new Ut,CC=new Ie(.5,.5),Fd=new R,cr=class{constructor(e=new ta,t=new ta,a=new ta,i=new ta,r=new ta,s=new ta){this.planes=[e,t,a,i,r,s]}set(e,t,a,i,r,s){let o=this.planes;return o[0].copy(e),o[1].copy(t),o[2].copy(a),o[3].copy(i),o[4].copy(r),o[5].copy(s),this}copy(e){let t=this.planes;for(let a=0;a<6;a++)t[a].copy(e.planes[a]);return this}setFromProjectionMatrix(e,t=ma,a=!1){let i=this.planes,r=e.elements,s=r[0],o=r[1],l=r[2],u=r[3],c=r[4],d=r[5],h=r[6],f=r[7],p=r[8],y=r[9],m=r[10],g=r[11],v=r[12],A=r[13],M=r[14],w=r[15];if(i[0].setComponents(u-s,f-c,g-p,w-v).normalize(),i[1].setComponents(u+s,f+c,g+p,w+v).normalize(),i[2].setComponents(u+o,f+d,g+y,w+A).normalize(),i[3].setComponents(u-o,f-d,g-y,w-A).normalize(),a)i[4].setComponents(l,h,m,M).normalize(),i[5].setComponents(u-l,f-h,g-m,w-M).normalize();else if(i[4].setComponents(u-l,f-h,g-m,w-M).normalize(),t===ma)i[5].setComponents(u+l,f+h,g+m,w+M).normalize();else if(t===mo)i[5].setComponents(l,h,m,M).normalize();else throw new Error("THREE.Frustum.setFromProjectionMatrix(): Invalid coordinate system: "+t);return this}intersectsObject(e){if(e.boundingSphere!==void 0)e.boundingSphere===null&&e.computeBoundingSphere(),es.copy(e.boundingSphere).applyMatrix4(e.matrixWorld);else{let t=e.geometry;t.boundingSphere===null&&t.computeBoundingSphere(),es.copy(t.boundingSphere).applyMatrix4(e.matrixWorld)}return this.intersectsSphere(es)}intersectsSprite(e){es.center.set(0,0,0);let t=CC.distanceTo(e.center);return es.radius=.7071067811865476+t,es.applyMatrix4(e.matrixWorld),this.intersectsSphere(es)}intersectsSphere(e){let t=this.planes,a=e.center,i=-e.radius;for(let r=0;r<6;r++)if(t[r].distanceToPoint(a)<i)return!1;return!0}intersectsBox(e){let t=this.planes;for(let a=0;a<6;a++){let i=t[a];if(Fd.x=i.normal.x>0?e.max.x:e.min.x,Fd.y=i.normal.y>0?e.max.y:e.min.y,Fd.z=i.normal.z>0?e.max.z:e.min.z,i.distanceToPoint(Fd)<0)return!1}return!0}containsPoint(e){let t=this.planes;for(let a=0;a<6;a++)if(t[a].distanceToPoint(e)<0)return!1;return!0}clone(){return new this.constructor().copy(this)}},vv=new Ge,sf=class n{constructor(){this.coordinateSystem=ma,this._frustums=[],this._count=0}setFromArrayCamera(e){let t=e.cameras,a=this._frustums;for(let i=0;i<t.length;i++){let r=t[i];vv.multiplyMatrices(r.projectionMatrix,r.matrixWorldInverse),a[i]===void 0&&(a[i]=new cr),a[i].setFromProjectionMatrix(vv,r.coordinateSystem,r.reversedDepth)}return this._count=t.length,this}getFrustum(e){return this._frustums[e]}intersectsObject(e){let t=this._frustums;for(let a=0;a<this._count;a++)if(t[a].intersectsObject(e))return!0;return!1}intersectsSprite(e){let t=this._frustums;for(let a=0;a<this._count;a++)if(t[a].intersectsSprite(e))return!0;return!1}intersectsSphere(e){let t=this._frustums;for(let a=0;a<this._count;a++)if(t[a].intersectsSphere(e))return!0;return!1}intersectsBox(e){let t=this._frustums;for(let a=0;a<this._count;a++)if(t[a].intersectsBox(e))return!0;return!1}containsPoint(e){let t=this._frustums;for(let a=0;a<this._count;a++)if(t[a].containsPoint(e))return!0;return!1}copy(e){this.coordinateSystem=e.coordinateSystem;let t=this._frustums,a=e._frustums;for(let i=0;i<e._count;i++)t[i]===void 0&&(t[i]=new cr),t[i].copy(a[i]);return this._count=e._count,this}clone(){return new n().copy(this)}};var dr=class extends Fn{constructor(e){super(),this.isLineBasicMaterial=!0,this.type="LineBasicMaterial",this.color=new Re(16777215),this.map=null,this.linewidth=1,this.linecap="round",this.linejoin="round",this.fog=!0,this.setValues(e)}copy(e){return super.copy(e),this.color.copy(e.color),this.map=e.map,this.linewidth=e.linewidth,this.linecap=e.linecap,this.linejoin=e.linejoin,this.fog=e.fog,this}},of=new R,lf=new R,bv=new Ge,Ol=new Qa,Od=new Ut,Jm=new R,Mv=new R,rs=class extends Bt{constructor(e=new Xt,t=new dr){super(),this.isLine=!0,this.type="Line",this.geometry=e,this.material=t,this.morphTargetDictionary=void 0,this.morphTargetInfluences=void 0,this.updateMorphTargets()}copy(e,t){return super.copy(e,t),e.morphTargetInfluences!==void 0?this.morphTargetInfluences=e.morphTargetInfluences.slice():this.morphTargetInfluences=void 0,e.morphTargetDictionary!==void 0?this.morphTargetDictionary=Object.assign({},e.morphTargetDictionary):this.morphTargetDictionary=void 0,this.material=Array.isArray(e.material)?e.material.slice():e.material,this.geometry=e.geometry,this}computeLineDistances(){let e=this.geometry;if(e.index===null){let t=e.attributes.position,a=[0];for(let i=1,r=t.count;i<r;i++)of.fromBufferAttribute(t,i-1),lf.fromBufferAttribute(t,i),a[i]=a[i-1],a[i]+=of.distanceTo(lf);e.setAttribute("lineDistance",new Tt(a,1))}else Ce("Line.computeLineDistances(): Computation only possible with non-indexed BufferGeometry.");return this}intersectsFrustum(e){return e.intersectsObject(this)}raycast(e,t){let a=this.geometry,i=this.matrixWorld,r=e.params.Line.threshold,s=a.drawRange;if(a.boundingSphere===null&&a.computeBoundingSphere(),Od.copy(a.boundingSphere),Od.applyMatrix4(i),Od.radius+=r,e.ray.intersectsSphere(Od)===!1)return;bv.copy(i).invert(),Ol.copy(e.ray).applyMatrix4(bv);let o=r/i.getMaxScaleOnAxis(),l=o*o,u=this.isLineSegments?2:1,c=a.index,h=a.attributes.position;if(c!==null){let f=Math.max(0,s.start),p=Math.min(c.count,s.start+s.count);for(let y=f,m=p-1;y<m;y+=u){let g=c.getX(y),v=c.getX(y+1),A=Bd(this,e,Ol,l,g,v,y);A&&t.push(A)}if(this.isLineLoop){let y=c.getX(p-1),m=c.getX(f),g=Bd(this,e,Ol,l,y,m,p-1);g&&t.push(g)}}else{let f=Math.max(0,s.start),p=Math.min(h.count,s.start+s.count);for(let y=f,m=p-1;y<m;y+=u){let g=Bd(this,e,Ol,l,y,y+1,y);g&&t.push(g)}if(this.isLineLoop){let y=Bd(this,e,Ol,l,p-1,f,p-1);y&&t.push(y)}}}updateMorphTargets(){let t=this.geometry.morphAttributes,a=Object.keys(t);if(a.length>0){let i=t[a[0]];if(i!==void 0){this.morphTargetInfluences=[],this.morphTargetDictionary={};for(let r=0,s=i.length;r<s;r++){let o=i[r].name||String(r);this.morphTargetInfluences.push(0),this.morphTargetDictionary[o]=r}}}}};function Bd(n,e,t,a,i,r,s){let o=n.geometry.attributes.position;if(of.fromBufferAttribute(o,i),lf.fromBufferAttribute(o,r),t.distanceSqToSegment(of,lf,Jm,Mv)>a)return;Jm.applyMatrix4(n.matrixWorld);let u=e.ray.origin.distanceTo(Jm);if(!(u<e.near||u>e.far))return{distance:u,point:Mv.clone().applyMatrix4(n.matrixWorld),index:s,face:null,faceIndex:null,barycoord:null,object:n}}var Lv=new R,wv=new R,ss=class extends rs{constructor(e,t){super(e,t),this.isLineSegments=!0,this.type="LineSegments"}computeLineDistances(){let e=this.geometry;if(e.index===null){let t=e.attributes.position,a=[];for(let i=0,r=t.count;i<r;i+=2)Lv.fromBufferAttribute(t,i),wv.fromBufferAttribute(t,i+1),a[i]=i===0?0:a[i-1],a[i+1]=a[i]+Lv.distanceTo(wv);e.setAttribute("lineDistance",new Tt(a,1))}else Ce("LineSegments.computeLineDistances(): Computation only possible with non-indexed BufferGeometry.");return this}},Xl=class extends rs{constructor(e,t){super(e,t),this.isLineLoop=!0,this.type="LineLoop"}},Io=class extends Fn{constructor(e){super(),this.isPointsMaterial=!0,this.type="PointsMaterial",this.color=new Re(16777215),this.map=null,this.alphaMap=null,this.size=1,this.sizeAttenuation=!0,this.fog=!0,this.setValues(e)}copy(e){return super.copy(e),this.color.copy(e.color),this.map=e.map,this.alphaMap=e.alphaMap,this.size=e.size,this.sizeAttenuation=e.sizeAttenuation,this.fog=e.fog,this}},Iv=new Ge,sg=new Qa,Ud=new Ut,kd=new R,Yl=class extends Bt{constructor(e=new Xt,t=new Io){super(),this.isPoints=!0,this.type="Points",this.geometry=e,this.material=t,this.morphTargetDictionary=void 0,this.morphTargetInfluences=void 0,this.updateMorphTargets()}copy(e,t){return super.copy(e,t),e.morphTargetInfluences!==void 0?this.morphTargetInfluences=e.morphTargetInfluences.slice():this.morphTargetInfluences=void 0,e.morphTargetDictionary!==void 0?this.morphTargetDictionary=Object.assign({},e.morphTargetDictionary):this.morphTargetDictionary=void 0,this.material=Array.isArray(e.material)?e.material.slice():e.material,this.geometry=e.geometry,this}intersectsFrustum(e){return e.intersectsObject(this)}raycast(e,t){let a=this.geometry,i=this.matrixWorld,r=e.params.Points.threshold,s=a.drawRange;if(a.boundingSphere===null&&a.computeBoundingSphere(),Ud.copy(a.boundingSphere),Ud.applyMatrix4(i),Ud.radius+=r,e.ray.intersectsSphere(Ud)===!1)return;Iv.copy(i).invert(),sg.copy(e.ray).applyMatrix4(Iv);let o=r/i.getMaxScaleOnAxis(),l=o*o,u=a.index,d=a.attributes.position;if(u!==null){let h=Math.max(0,s.start),f=Math.min(u.count,s.start+s.count);for(let p=h,y=f;p<y;p++){let m=u.getX(p);kd.fromBufferAttribute(d,m),Av(kd,m,l,i,e,t,this)}}else{let h=Math.max(0,s.start),f=Math.min(d.count,s.start+s.count);for(let p=h,y=f;p<y;p++)kd.fromBufferAttribute(d,p),Av(kd,p,l,i,e,t,this)}}updateMorphTargets(){let t=this.geometry.morphAttributes,a=Object.keys(t);if(a.length>0){let i=t[a[0]];if(i!==void 0){this.morphTargetInfluences=[],this.morphTargetDictionary={};for(let r=0,s=i.length;r<s;r++){let o=i[r].name||String(r);this.morphTargetInfluences.push(0),this.morphTargetDictionary[o]=r}}}}};function Av(n,e,t,a,i,r,s){let o=sg.distanceSqToPoint(n);if(o<t){let l=new R;sg.closestPointToPoint(n,l),l.applyMatrix4(a);let u=i.ray.origin.distanceTo(l);if(u<i.near||u>i.far)return;r.push({distance:u,distanceToRay:Math.sqrt(o),point:l,index:e,face:null,faceIndex:null,barycoord:null,object:s})}}var Zl=class extends ln{constructor(e=[],t=Wi,a,i,r,s,o,l,u,c){super(e,t,a,i,r,s,o,l,u,c),this.isCubeTexture=!0,this.flipY=!1}get images(){return this.image}set images(e){this.image=e}};var Bi=class extends ln{constructor(e,t,a=Ga,i,r,s,o=vt,l=vt,u,c=ja,d=1){if(c!==ja&&c!==ri)throw new Error("THREE.DepthTexture: format must be either THREE.DepthFormat or THREE.DepthStencilFormat");let h={width:e,height:t,depth:d};super(h,i,r,s,o,l,c,a,u),this.isDepthTexture=!0,this.flipY=!1,this.generateMipmaps=!1,this.compareFunction=null}copy(e){return super.copy(e),this.source=new yo(Object.assign({},e.image)),this.compareFunction=e.compareFunction,this}toJSON(e){let t=super.toJSON(e);return t.compareFunction=this.compareFunction,t}},Kl=class extends Bi{constructor(e,t=Ga,a=Wi,i,r,s=vt,o=vt,l,u=ja){let c={width:e,height:e,depth:1},d=[c,c,c,c,c,c];super(e,e,t,a,i,r,s,o,l,u),this.image=d,this.isCubeDepthTexture=!0,this.isCubeTexture=!0}get images(){return this.image}set images(e){this.image=e}},Jl=class extends ln{constructor(e=null){super(),this.sourceTexture=e,this.isExternalTexture=!0}copy(e){return super.copy(e),this.sourceTexture=e.sourceTexture,this}},fr=class n extends Xt{constructor(e=1,t=1,a=1,i=1,r=1,s=1){super(),this.type="BoxGeometry",this.parameters={width:e,height:t,depth:a,widthSegments:i,heightSegments:r,depthSegments:s};let o=this;i=Math.floor(i),r=Math.floor(r),s=Math.floor(s);let l=[],u=[],c=[],d=[],h=0,f=0;p("z","y","x",-1,-1,a,t,e,s,r,0),p("z","y","x",1,-1,a,t,-e,s,r,1),p("x","z","y",1,1,e,a,t,i,s,2),p("x","z","y",1,-1,e,a,-t,i,s,3),p("x","y","z",1,-1,e,t,a,i,r,4),p("x","y","z",-1,-1,e,t,-a,i,r,5),this.setIndex(l),this.setAttribute("position",new Tt(u,3)),this.setAttribute("normal",new Tt(c,3)),this.setAttribute("uv",new Tt(d,2));function p(y,m,g,v,A,M,w,b,x,L,O){let C=M/x,B=w/L,z=M/2,N=w/2,V=b/2,q=x+1,j=L+1,W=0,Q=0,X=new R;for(let ee=0;ee<j;ee++){let _e=ee*B-N;for(let ve=0;ve<q;ve++){let je=ve*C-z;X[y]=je*v,X[m]=_e*A,X[g]=V,u.push(X.x,X.y,X.z),X[y]=0,X[m]=0,X[g]=b>0?1:-1,c.push(X.x,X.y,X.z),d.push(ve/x),d.push(1-ee/L),W+=1}}for(let ee=0;ee<L;ee++)for(let _e=0;_e<x;_e++){let ve=h+_e+q*ee,je=h+_e+q*(ee+1),J=h+(_e+1)+q*(ee+1),ge=h+(_e+1)+q*ee;l.push(ve,je,ge),l.push(je,J,ge),Q+=6}o.addGroup(f,Q,O),f+=Q,h+=W}}copy(e){return super.copy(e),this.parameters=Object.assign({},e.parameters),this}static fromJSON(e){return new n(e.width,e.height,e.depth,e.widthSegments,e.heightSegments,e.depthSegments)}};var Gd=new R,zd=new R,$m=new R,Vd=new vo,$l=class extends Xt{constructor(e=null,t=1){if(super(),this.type="EdgesGeometry",this.parameters={geometry:e,thresholdAngle:t},e!==null){let i=Math.pow(10,4),r=Math.cos(co*t),s=e.getIndex(),o=e.getAttribute("position"),l=s?s.count:o.count,u=[0,0,0],c=["a","b","c"],d=new Array(3),h=new Map,f=[];for(let p=0;p<l;p+=3){s?(u[0]=s.getX(p),u[1]=s.getX(p+1),u[2]=s.getX(p+2)):(u[0]=p,u[1]=p+1,u[2]=p+2);let{a:y,b:m,c:g}=Vd;if(y.fromBufferAttribute(o,u[0]),m.fromBufferAttribute(o,u[1]),g.fromBufferAttribute(o,u[2]),Vd.getNormal($m),d[0]=`${Math.round(y.x*i)},${Math.round(y.y*i)},${Math.round(y.z*i)}`,d[1]=`${Math.round(m.x*i)},${Math.round(m.y*i)},${Math.round(m.z*i)}`,d[2]=`${Math.round(g.x*i)},${Math.round(g.y*i)},${Math.round(g.z*i)}`,!(d[0]===d[1]||d[1]===d[2]||d[2]===d[0]))for(let v=0;v<3;v++){let A=(v+1)%3,M=d[v],w=d[A],b=Vd[c[v]],x=Vd[c[A]],L=`${M}_${w}`,O=`${w}_${M}`,C=h.get(O);C?($m.dot(C.normal)<=r&&(f.push(b.x,b.y,b.z),f.push(x.x,x.y,x.z)),h.set(O,null)):h.has(L)||h.set(L,{index0:u[v],index1:u[A],normal:$m.clone()})}}for(let p of h.values())if(p){let{index0:y,index1:m}=p;Gd.fromBufferAttribute(o,y),zd.fromBufferAttribute(o,m),f.push(Gd.x,Gd.y,Gd.z),f.push(zd.x,zd.y,zd.z)}this.setAttribute("position",new Tt(f,3))}}copy(e){return super.copy(e),this.parameters=Object.assign({},e.parameters),this}};var os=class n extends Xt{constructor(e=1,t=1,a=1,i=1){super(),this.type="PlaneGeometry",this.parameters={width:e,height:t,widthSegments:a,heightSegments:i};let r=e/2,s=t/2,o=Math.floor(a),l=Math.floor(i),u=o+1,c=l+1,d=e/o,h=t/l,f=[],p=[],y=[],m=[];for(let g=0;g<c;g++){let v=g*h-s;for(let A=0;A<u;A++){let M=A*d-r;p.push(M,-v,0),y.push(0,0,1),m.push(A/o),m.push(1-g/l)}}for(let g=0;g<l;g++)for(let v=0;v<o;v++){let A=v+u*g,M=v+u*(g+1),w=v+1+u*(g+1),b=v+1+u*g;f.push(A,M,b),f.push(M,w,b)}this.setIndex(f),this.setAttribute("position",new Tt(p,3)),this.setAttribute("normal",new Tt(y,3)),this.setAttribute("uv",new Tt(m,2))}copy(e){return super.copy(e),this.parameters=Object.assign({},e.parameters),this}static fromJSON(e){return new n(e.width,e.height,e.widthSegments,e.heightSegments)}};var jl=class extends Xt{constructor(e=null){if(super(),this.type="WireframeGeometry",this.parameters={geometry:e},e!==null){let t=[],a=new Set,i=new R,r=new R;if(e.index!==null){let s=e.attributes.position,o=e.index,l=e.groups;l.length===0&&(l=[{start:0,count:o.count,materialIndex:0}]);for(let u=0,c=l.length;u<c;++u){let d=l[u],h=d.start,f=d.count;for(let p=h,y=Math.min(o.count,h+f);p<y;p+=3)for(let m=0;m<3;m++){let g=o.getX(p+m),v=o.getX(p+(m+1)%3);i.fromBufferAttribute(s,g),r.fromBufferAttribute(s,v),Ev(i,r,a)===!0&&(t.push(i.x,i.y,i.z),t.push(r.x,r.y,r.z))}}}else{let s=e.attributes.position;for(let o=0,l=s.count/3;o<l;o++)for(let u=0;u<3;u++){let c=3*o+u,d=3*o+(u+1)%3;i.fromBufferAttribute(s,c),r.fromBufferAttribute(s,d),Ev(i,r,a)===!0&&(t.push(i.x,i.y,i.z),t.push(r.x,r.y,r.z))}}this.setAttribute("position",new Tt(t,3))}}copy(e){return super.copy(e),this.parameters=Object.assign({},e.parameters),this}};function Ev(n,e,t){let a=`${n.x},${n.y},${n.z}-${e.x},${e.y},${e.z}`,i=`${e.x},${e.y},${e.z}-${n.x},${n.y},${n.z}`;return t.has(a)===!0||t.has(i)===!0?!1:(t.add(a),t.add(i),!0)}var Ql=class extends Fn{constructor(e){super(),this.isShadowMaterial=!0,this.type="ShadowMaterial",this.color=new Re(0),this.transparent=!0,this.fog=!0,this.setValues(e)}copy(e){return super.copy(e),this.color.copy(e.color),this.fog=e.fog,this}};function hs(n){let e={};for(let t in n){e[t]={};for(let a in n[t]){let i=n[t][a];if(Cv(i))i.isRenderTargetTexture?(Ce("UniformsUtils: Textures of render targets cannot be cloned via cloneUniforms() or mergeUniforms()."),e[t][a]=null):e[t][a]=i.clone();else if(Array.isArray(i))if(Cv(i[0])){let r=[];for(let s=0,o=i.length;s<o;s++)r[s]=i[s].clone();e[t][a]=r}else e[t][a]=i.slice();else e[t][a]=i}}return e}function Tn(n){let e={};for(let t=0;t<n.length;t++){let a=hs(n[t]);for(let i in a)e[i]=a[i]}return e}function Cv(n){return n&&(n.isColor||n.isMatrix3||n.isMatrix4||n.isVector2||n.isVector3||n.isVector4||n.isTexture||n.isQuaternion)}function TC(n){let e=[];for(let t=0;t<n.length;t++)e.push(n[t].clone());return e}function Hg(n){let e=n.getRenderTarget();return e===null?n.outputColorSpace:e.isXRRenderTarget===!0?e.texture.colorSpace:Ze.workingColorSpace}var wu={clone:hs,merge:Tn},RC=`void main() {
	gl_Position = projectionMatrix * modelViewMatrix * vec4( position, 1.0 );
}`,PC=`void main() {
	gl_FragColor = vec4( 1.0, 0.0, 0.0, 1.0 );
}`,_a=class extends Fn{constructor(e){super(),this.isShaderMaterial=!0,this.type="ShaderMaterial",this.defines={},this.uniforms={},this.uniformsGroups=[],this.vertexShader=RC,this.fragmentShader=PC,this.linewidth=1,this.wireframe=!1,this.wireframeLinewidth=1,this.fog=!1,this.lights=!1,this.clipping=!1,this.forceSinglePass=!0,this.extensions={clipCullDistance:!1,multiDraw:!1},this.defaultAttributeValues={color:[1,1,1],uv:[0,0],uv1:[0,0]},this.index0AttributeName=void 0,this.uniformsNeedUpdate=!1,this.glslVersion=null,e!==void 0&&this.setValues(e)}copy(e){return super.copy(e),this.fragmentShader=e.fragmentShader,this.vertexShader=e.vertexShader,this.uniforms=hs(e.uniforms),this.uniformsGroups=TC(e.uniformsGroups),this.defines=Object.assign({},e.defines),this.linewidth=e.linewidth,this.wireframe=e.wireframe,this.wireframeLinewidth=e.wireframeLinewidth,this.fog=e.fog,this.lights=e.lights,this.clipping=e.clipping,this.extensions=Object.assign({},e.extensions),this.glslVersion=e.glslVersion,this.defaultAttributeValues=Object.assign({},e.defaultAttributeValues),this.index0AttributeName=e.index0AttributeName,this.uniformsNeedUpdate=e.uniformsNeedUpdate,this}toJSON(e){let t=super.toJSON(e);t.glslVersion=this.glslVersion,t.uniforms={};for(let i in this.uniforms){let s=this.uniforms[i].value;s&&s.isTexture?t.uniforms[i]={type:"t",value:s.toJSON(e).uuid}:s&&s.isColor?t.uniforms[i]={type:"c",value:s.getHex()}:s&&s.isVector2?t.uniforms[i]={type:"v2",value:s.toArray()}:s&&s.isVector3?t.uniforms[i]={type:"v3",value:s.toArray()}:s&&s.isVector4?t.uniforms[i]={type:"v4",value:s.toArray()}:s&&s.isMatrix3?t.uniforms[i]={type:"m3",value:s.toArray()}:s&&s.isMatrix4?t.uniforms[i]={type:"m4",value:s.toArray()}:t.uniforms[i]={value:s}}Object.keys(this.defines).length>0&&(t.defines=this.defines),t.vertexShader=this.vertexShader,t.fragmentShader=this.fragmentShader,t.lights=this.lights,t.clipping=this.clipping;let a={};for(let i in this.extensions)this.extensions[i]===!0&&(a[i]=!0);return Object.keys(a).length>0&&(t.extensions=a),t}fromJSON(e,t){if(super.fromJSON(e,t),e.uniforms!==void 0)for(let a in e.uniforms){let i=e.uniforms[a];switch(this.uniforms[a]={},i.type){case"t":this.uniforms[a].value=t[i.value]||null;break;case"c":this.uniforms[a].value=new Re().setHex(i.value);break;case"v2":this.uniforms[a].value=new Ie().fromArray(i.value);break;case"v3":this.uniforms[a].value=new R().fromArray(i.value);break;case"v4":this.uniforms[a].value=new Ke().fromArray(i.value);break;case"m3":this.uniforms[a].value=new Ve().fromArray(i.value);break;case"m4":this.uniforms[a].value=new Ge().fromArray(i.value);break;default:this.uniforms[a].value=i.value}}if(e.defines!==void 0&&(this.defines=e.defines),e.vertexShader!==void 0&&(this.vertexShader=e.vertexShader),e.fragmentShader!==void 0&&(this.fragmentShader=e.fragmentShader),e.glslVersion!==void 0&&(this.glslVersion=e.glslVersion),e.extensions!==void 0)for(let a in e.extensions)this.extensions[a]=e.extensions[a];return e.lights!==void 0&&(this.lights=e.lights),e.clipping!==void 0&&(this.clipping=e.clipping),this}},uf=class extends _a{constructor(e){super(e),this.isRawShaderMaterial=!0,this.type="RawShaderMaterial"}},Ui=class extends Fn{constructor(e){super(),this.isMeshStandardMaterial=!0,this.type="MeshStandardMaterial",this.defines={STANDARD:""},this.color=new Re(16777215),this.roughness=1,this.metalness=0,this.map=null,this.lightMap=null,this.lightMapIntensity=1,this.aoMap=null,this.aoMapIntensity=1,this.emissive=new Re(0),this.emissiveIntensity=1,this.emissiveMap=null,this.bumpMap=null,this.bumpScale=1,this.normalMap=null,this.normalMapType=ih,this.normalScale=new Ie(1,1),this.displacementMap=null,this.displacementScale=1,this.displacementBias=0,this.roughnessMap=null,this.metalnessMap=null,this.alphaMap=null,this.envMap=null,this.envMapRotation=new xa,this.envMapIntensity=1,this.wireframe=!1,this.wireframeLinewidth=1,this.wireframeLinecap="round",this.wireframeLinejoin="round",this.flatShading=!1,this.fog=!0,this.setValues(e)}copy(e){return super.copy(e),this.defines={STANDARD:""},this.color.copy(e.color),this.roughness=e.roughness,this.metalness=e.metalness,this.map=e.map,this.lightMap=e.lightMap,this.lightMapIntensity=e.lightMapIntensity,this.aoMap=e.aoMap,this.aoMapIntensity=e.aoMapIntensity,this.emissive.copy(e.emissive),this.emissiveMap=e.emissiveMap,this.emissiveIntensity=e.emissiveIntensity,this.bumpMap=e.bumpMap,this.bumpScale=e.bumpScale,this.normalMap=e.normalMap,this.normalMapType=e.normalMapType,this.normalScale.copy(e.normalScale),this.displacementMap=e.displacementMap,this.displacementScale=e.displacementScale,this.displacementBias=e.displacementBias,this.roughnessMap=e.roughnessMap,this.metalnessMap=e.metalnessMap,this.alphaMap=e.alphaMap,this.envMap=e.envMap,this.envMapRotation.copy(e.envMapRotation),this.envMapIntensity=e.envMapIntensity,this.wireframe=e.wireframe,this.wireframeLinewidth=e.wireframeLinewidth,this.wireframeLinecap=e.wireframeLinecap,this.wireframeLinejoin=e.wireframeLinejoin,this.flatShading=e.flatShading,this.fog=e.fog,this}},On=class extends Ui{constructor(e){super(),this.isMeshPhysicalMaterial=!0,this.defines={STANDARD:"",PHYSICAL:""},this.type="MeshPhysicalMaterial",this.anisotropyRotation=0,this.anisotropyMap=null,this.clearcoatMap=null,this.clearcoatRoughness=0,this.clearcoatRoughnessMap=null,this.clearcoatNormalScale=new Ie(1,1),this.clearcoatNormalMap=null,this.diffuseRoughnessMap=null,this.ior=1.5,this.iridescenceMap=null,this.iridescenceIOR=1.3,this.iridescenceThicknessMinimum=100,this.iridescenceThicknessMaximum=400,this.iridescenceThicknessMap=null,this.sheenColor=new Re(0),this.sheenColorMap=null,this.sheenRoughness=1,this.sheenRoughnessMap=null,this.transmissionMap=null,this.thickness=0,this.thicknessMap=null,this.attenuationDistance=1/0,this.attenuationColor=new Re(1,1,1),this.specularIntensity=1,this.specularIntensityMap=null,this.specularColor=new Re(1,1,1),this.specularColorMap=null,this._anisotropy=0,this._clearcoat=0,this._diffuseRoughness=0,this._dispersion=0,this._iridescence=0,this._retroreflectivity=0,this._sheen=0,this._transmission=0,this.setValues(e)}get anisotropy(){return this._anisotropy}set anisotropy(e){this._anisotropy>0!=e>0&&this.version++,this._anisotropy=e}get clearcoat(){return this._clearcoat}set clearcoat(e){this._clearcoat>0!=e>0&&this.version++,this._clearcoat=e}get diffuseRoughness(){return this._diffuseRoughness}set diffuseRoughness(e){this._diffuseRoughness>0!=e>0&&this.version++,this._diffuseRoughness=e}get iridescence(){return this._iridescence}set iridescence(e){this._iridescence>0!=e>0&&this.version++,this._iridescence=e}get dispersion(){return this._dispersion}set dispersion(e){this._dispersion>0!=e>0&&this.version++,this._dispersion=e}get reflectivity(){return ze(2.5*(this.ior-1)/(this.ior+1),0,1)}set reflectivity(e){this.ior=(1+.4*e)/(1-.4*e)}get retroreflectivity(){return this._retroreflectivity}set retroreflectivity(e){this._retroreflectivity>0!=e>0&&this.version++,this._retroreflectivity=e}get sheen(){return this._sheen}set sheen(e){this._sheen>0!=e>0&&this.version++,this._sheen=e}get transmission(){return this._transmission}set transmission(e){this._transmission>0!=e>0&&this.version++,this._transmission=e}get iridescenceThicknessRange(){return ga('MeshPhysicalMaterial: The "iridescenceThicknessRange" property has been replaced by "iridescenceThicknessMinimum" and "iridescenceThicknessMaximum".'),[this.iridescenceThicknessMinimum,this.iridescenceThicknessMaximum]}set iridescenceThicknessRange(e){ga('MeshPhysicalMaterial: The "iridescenceThicknessRange" property has been replaced by "iridescenceThicknessMinimum" and "iridescenceThicknessMaximum".'),this.iridescenceThicknessMinimum=e[0],this.iridescenceThicknessMaximum=e[1]}copy(e){return super.copy(e),this.defines={STANDARD:"",PHYSICAL:""},this.anisotropy=e.anisotropy,this.anisotropyRotation=e.anisotropyRotation,this.anisotropyMap=e.anisotropyMap,this.clearcoat=e.clearcoat,this.clearcoatMap=e.clearcoatMap,this.clearcoatRoughness=e.clearcoatRoughness,this.clearcoatRoughnessMap=e.clearcoatRoughnessMap,this.clearcoatNormalMap=e.clearcoatNormalMap,this.clearcoatNormalScale.copy(e.clearcoatNormalScale),this.diffuseRoughness=e.diffuseRoughness,this.diffuseRoughnessMap=e.diffuseRoughnessMap,this.dispersion=e.dispersion,this.ior=e.ior,this.iridescence=e.iridescence,this.iridescenceMap=e.iridescenceMap,this.iridescenceIOR=e.iridescenceIOR,this.iridescenceThicknessMinimum=e.iridescenceThicknessMinimum,this.iridescenceThicknessMaximum=e.iridescenceThicknessMaximum,this.iridescenceThicknessMap=e.iridescenceThicknessMap,this.retroreflectivity=e.retroreflectivity,this.sheen=e.sheen,this.sheenColor.copy(e.sheenColor),this.sheenColorMap=e.sheenColorMap,this.sheenRoughness=e.sheenRoughness,this.sheenRoughnessMap=e.sheenRoughnessMap,this.transmission=e.transmission,this.transmissionMap=e.transmissionMap,this.thickness=e.thickness,this.thicknessMap=e.thicknessMap,this.attenuationDistance=e.attenuationDistance,this.attenuationColor.copy(e.attenuationColor),this.specularIntensity=e.specularIntensity,this.specularIntensityMap=e.specularIntensityMap,this.specularColor.copy(e.specularColor),this.specularColorMap=e.specularColorMap,this}};var cf=class extends Fn{constructor(e){super(),this.isMeshDepthMaterial=!0,this.type="MeshDepthMaterial",this.depthPacking=fb,this.map=null,this.alphaMap=null,this.displacementMap=null,this.displacementScale=1,this.displacementBias=0,this.wireframe=!1,this.wireframeLinewidth=1,this.setValues(e)}copy(e){return super.copy(e),this.depthPacking=e.depthPacking,this.map=e.map,this.alphaMap=e.alphaMap,this.displacementMap=e.displacementMap,this.displacementScale=e.displacementScale,this.displacementBias=e.displacementBias,this.wireframe=e.wireframe,this.wireframeLinewidth=e.wireframeLinewidth,this}},df=class extends Fn{constructor(e){super(),this.isMeshDistanceMaterial=!0,this.type="MeshDistanceMaterial",this.map=null,this.alphaMap=null,this.displacementMap=null,this.displacementScale=1,this.displacementBias=0,this.setValues(e)}copy(e){return super.copy(e),this.map=e.map,this.alphaMap=e.alphaMap,this.displacementMap=e.displacementMap,this.displacementScale=e.displacementScale,this.displacementBias=e.displacementBias,this}};function lr(n,e){return!n||n.constructor===e?n:typeof e.BYTES_PER_ELEMENT=="number"?new e(n):Array.prototype.slice.call(n)}function Bl(n){return n!==void 0&&n.inTangents!==void 0&&n.outTangents!==void 0}function DC(n){function e(i,r){return n[i]-n[r]}let t=n.length,a=new Array(t);for(let i=0;i!==t;++i)a[i]=i;return a.sort(e),a}function Tv(n,e,t){let a=n.length,i=new n.constructor(a);for(let r=0,s=0;s!==a;++r){let o=t[r]*e;for(let l=0;l!==e;++l)i[s++]=n[o+l]}return i}function NC(n,e,t,a){let i=1,r=n[0];for(;r!==void 0&&r[a]===void 0;)r=n[i++];if(r===void 0)return;let s=r[a];if(s!==void 0)if(Array.isArray(s))do s=r[a],s!==void 0&&(e.push(r.time),t.push(...s)),r=n[i++];while(r!==void 0);else if(s.toArray!==void 0)do s=r[a],s!==void 0&&(e.push(r.time),s.toArray(t,t.length)),r=n[i++];while(r!==void 0);else do s=r[a],s!==void 0&&(e.push(r.time),t.push(s)),r=n[i++];while(r!==void 0)}var ei=class{constructor(e,t,a,i){this.parameterPositions=e,this._cachedIndex=0,this.resultBuffer=i!==void 0?i:new t.constructor(a),this.sampleValues=t,this.valueSize=a,this.settings=null,this.DefaultSettings_={}}evaluate(e){let t=this.parameterPositions,a=this._cachedIndex,i=t[a],r=t[a-1];e:{t:{let s;n:{a:if(!(e<i)){for(let o=a+2;;){if(i===void 0){if(e<r)break a;return a=t.length,this._cachedIndex=a,this.copySampleValue_(a-1)}if(a===o)break;if(r=i,i=t[++a],e<i)break t}s=t.length;break n}if(!(e>=r)){let o=t[1];e<o&&(a=2,r=o);for(let l=a-2;;){if(r===void 0)return this._cachedIndex=0,this.copySampleValue_(0);if(a===l)break;if(i=r,r=t[--a-1],e>=r)break t}s=a,a=0;break n}break e}for(;a<s;){let o=a+s>>>1;e<t[o]?s=o:a=o+1}if(i=t[a],r=t[a-1],r===void 0)return this._cachedIndex=0,this.copySampleValue_(0);if(i===void 0)return a=t.length,this._cachedIndex=a,this.copySampleValue_(a-1)}this._cachedIndex=a,this.intervalChanged_(a,r,i)}return this.interpolate_(a,r,e,i)}getSettings_(){return this.settings||this.DefaultSettings_}copySampleValue_(e){let t=this.resultBuffer,a=this.sampleValues,i=this.valueSize,r=e*i;for(let s=0;s!==i;++s)t[s]=a[r+s];return t}interpolate_(){throw new Error("THREE.Interpolant: Call to abstract method.")}intervalChanged_(){}},ff=class extends ei{constructor(e,t,a,i){super(e,t,a,i),this._weightPrev=-0,this._offsetPrev=-0,this._weightNext=-0,this._offsetNext=-0,this.DefaultSettings_={endingStart:ag,endingEnd:ag}}intervalChanged_(e,t,a){let i=this.parameterPositions,r=e-2,s=e+1,o=i[r],l=i[s];if(o===void 0)switch(this.getSettings_().endingStart){case ig:r=e,o=2*t-a;break;case rg:r=i.length-2,o=t+i[r]-i[r+1];break;default:r=e,o=a}if(l===void 0)switch(this.getSettings_().endingEnd){case ig:s=e,l=2*a-t;break;case rg:s=1,l=a+i[1]-i[0];break;default:s=e-1,l=t}let u=(a-t)*.5,c=this.valueSize;this._weightPrev=u/(t-o),this._weightNext=u/(l-a),this._offsetPrev=r*c,this._offsetNext=s*c}interpolate_(e,t,a,i){let r=this.resultBuffer,s=this.sampleValues,o=this.valueSize,l=e*o,u=l-o,c=this._offsetPrev,d=this._offsetNext,h=this._weightPrev,f=this._weightNext,p=(a-t)/(i-t),y=p*p,m=y*p,g=-h*m+2*h*y-h*p,v=(1+h)*m+(-1.5-2*h)*y+(-.5+h)*p+1,A=(-1-f)*m+(1.5+f)*y+.5*p,M=f*m-f*y;for(let w=0;w!==o;++w)r[w]=g*s[c+w]+v*s[u+w]+A*s[l+w]+M*s[d+w];return r}},hf=class extends ei{constructor(e,t,a,i){super(e,t,a,i)}interpolate_(e,t,a,i){let r=this.resultBuffer,s=this.sampleValues,o=this.valueSize,l=e*o,u=l-o,c=(a-t)/(i-t),d=1-c;for(let h=0;h!==o;++h)r[h]=s[u+h]*d+s[l+h]*c;return r}},pf=class extends ei{constructor(e,t,a,i){super(e,t,a,i)}interpolate_(e){return this.copySampleValue_(e-1)}},mf=class extends ei{interpolate_(e,t,a,i){let r=this.resultBuffer,s=this.sampleValues,o=this.valueSize,l=e*o,u=l-o,c=this.inTangents,d=this.outTangents;if(!c||!d){let p=(a-t)/(i-t),y=1-p;for(let m=0;m!==o;++m)r[m]=s[u+m]*y+s[l+m]*p;return r}let h=o*2,f=e-1;for(let p=0;p!==o;++p){let y=s[u+p],m=s[l+p],g=f*h+p*2,v=d[g],A=d[g+1],M=e*h+p*2,w=c[M],b=c[M+1],x=OC(a,t,v,w,i);r[p]=wb(x,y,A,b,m)}return r}};function wb(n,e,t,a,i){let r=1-n;return r*r*r*e+3*r*r*n*t+3*r*n*n*a+n*n*n*i}function FC(n,e,t,a,i){let r=1-n;return 3*r*r*(t-e)+6*r*n*(a-t)+3*n*n*(i-a)}function OC(n,e,t,a,i){let r=(n-e)/(i-e);for(let s=0;s<8;s++){let o=wb(r,e,t,a,i)-n;if(Math.abs(o)<1e-10)break;let l=FC(r,e,t,a,i);if(Math.abs(l)<1e-10)break;r=Math.max(0,Math.min(1,r-o/l))}return r}var Xn=class{constructor(e,t,a,i){if(e===void 0)throw new Error("THREE.KeyframeTrack: track name is undefined");if(t===void 0||t.length===0)throw new Error("THREE.KeyframeTrack: no keyframes in track named "+e);this.name=e,this.times=lr(t,this.TimeBufferType),this.values=lr(a,this.ValueBufferType),this.setInterpolation(i||this.DefaultInterpolation)}static toJSON(e){let t=e.constructor,a;if(t.toJSON!==this.toJSON)a=t.toJSON(e);else{a={name:e.name,times:lr(e.times,Array),values:lr(e.values,Array)};let i=e.getInterpolation();i!==e.DefaultInterpolation&&(a.interpolation=i),Bl(e.settings)&&(a.settings={inTangents:lr(e.settings.inTangents,Array),outTangents:lr(e.settings.outTangents,Array)})}return a.type=e.ValueTypeName,a}InterpolantFactoryMethodDiscrete(e){return new pf(this.times,this.values,this.getValueSize(),e)}InterpolantFactoryMethodLinear(e){return new hf(this.times,this.values,this.getValueSize(),e)}InterpolantFactoryMethodSmooth(e){return new ff(this.times,this.values,this.getValueSize(),e)}InterpolantFactoryMethodBezier(e){let t=new mf(this.times,this.values,this.getValueSize(),e);return this.settings&&(t.inTangents=this.settings.inTangents,t.outTangents=this.settings.outTangents),t}setInterpolation(e){let t;switch(e){case ts:t=this.InterpolantFactoryMethodDiscrete;break;case ns:t=this.InterpolantFactoryMethodLinear;break;case Yd:t=this.InterpolantFactoryMethodSmooth;break;case ng:t=this.InterpolantFactoryMethodBezier;break}if(t===void 0){let a="unsupported interpolation for "+this.ValueTypeName+" keyframe track named "+this.name;if(this.createInterpolant===void 0)if(e!==this.DefaultInterpolation)this.setInterpolation(this.DefaultInterpolation);else throw new Error(a);return Ce("KeyframeTrack:",a),this}return this.createInterpolant=t,this}getInterpolation(){switch(this.createInterpolant){case this.InterpolantFactoryMethodDiscrete:return ts;case this.InterpolantFactoryMethodLinear:return ns;case this.InterpolantFactoryMethodSmooth:return Yd;case this.InterpolantFactoryMethodBezier:return ng}}getValueSize(){return this.values.length/this.times.length}shift(e){if(e!==0){let t=this.times;for(let a=0,i=t.length;a!==i;++a)t[a]+=e;Bl(this.settings)&&(Rv(this.settings.inTangents,e),Rv(this.settings.outTangents,e))}return this}scale(e){if(e!==1){let t=this.times;for(let a=0,i=t.length;a!==i;++a)t[a]*=e;Bl(this.settings)&&(Pv(this.settings.inTangents,e),Pv(this.settings.outTangents,e))}return this}trim(e,t){let a=this.times,i=a.length,r=0,s=i-1;for(;r!==i&&a[r]<e;)++r;for(;s!==-1&&a[s]>t;)--s;if(++s,r!==0||s!==i){r>=s&&(s=Math.max(s,1),r=s-1);let o=this.getValueSize();this.times=a.slice(r,s),this.values=this.values.slice(r*o,s*o)}return this}validate(){let e=!0,t=this.getValueSize();t-Math.floor(t)!==0&&(Ne("KeyframeTrack: Invalid value size in track.",this),e=!1);let a=this.times,i=this.values,r=a.length;r===0&&(Ne("KeyframeTrack: Track is empty.",this),e=!1);let s=null;for(let o=0;o!==r;o++){let l=a[o];if(typeof l=="number"&&isNaN(l)){Ne("KeyframeTrack: Time is not a valid number.",this,o,l),e=!1;break}if(s!==null&&s>l){Ne("KeyframeTrack: Out of order keys.",this,o,l,s),e=!1;break}s=l}if(i!==void 0&&YE(i))for(let o=0,l=i.length;o!==l;++o){let u=i[o];if(isNaN(u)){Ne("KeyframeTrack: Value is not a valid number.",this,o,u),e=!1;break}}return e}optimize(){let e=this.times.slice(),t=this.values.slice(),a=this.getValueSize(),i=this.getInterpolation()===Yd,r=e.length-1,s=1;for(let o=1;o<r;++o){let l=!1,u=e[o],c=e[o+1];if(u!==c&&(o!==1||u!==e[0]))if(i)l=!0;else{let d=o*a,h=d-a,f=d+a;for(let p=0;p!==a;++p){let y=t[d+p];if(y!==t[h+p]||y!==t[f+p]){l=!0;break}}}if(l){if(o!==s){e[s]=e[o];let d=o*a,h=s*a;for(let f=0;f!==a;++f)t[h+f]=t[d+f]}++s}}if(r>0){e[s]=e[r];for(let o=r*a,l=s*a,u=0;u!==a;++u)t[l+u]=t[o+u];++s}return s!==e.length?(this.times=e.slice(0,s),this.values=t.slice(0,s*a)):(this.times=e,this.values=t),this}clone(){let e=this.times.slice(),t=this.values.slice(),a=this.constructor,i=new a(this.name,e,t);return i.createInterpolant=this.createInterpolant,Bl(this.settings)&&(i.settings={inTangents:this.settings.inTangents.slice(),outTangents:this.settings.outTangents.slice()}),i}};function Rv(n,e){for(let t=0,a=n.length;t!==a;t+=2)n[t]+=e}function Pv(n,e){for(let t=0,a=n.length;t!==a;t+=2)n[t]*=e}Xn.prototype.ValueTypeName="";Xn.prototype.TimeBufferType=Float32Array;Xn.prototype.ValueBufferType=Float32Array;Xn.prototype.DefaultInterpolation=ns;var ki=class extends Xn{constructor(e,t,a){super(e,t,a)}};ki.prototype.ValueTypeName="bool";ki.prototype.ValueBufferType=Array;ki.prototype.DefaultInterpolation=ts;ki.prototype.InterpolantFactoryMethodLinear=void 0;ki.prototype.InterpolantFactoryMethodSmooth=void 0;var eu=class extends Xn{constructor(e,t,a,i){super(e,t,a,i)}};eu.prototype.ValueTypeName="color";var Gi=class extends Xn{constructor(e,t,a,i){super(e,t,a,i)}};Gi.prototype.ValueTypeName="number";var gf=class extends ei{constructor(e,t,a,i){super(e,t,a,i)}interpolate_(e,t,a,i){let r=this.resultBuffer,s=this.sampleValues,o=this.valueSize,l=(a-t)/(i-t),u=e*o;for(let c=u+o;u!==c;u+=4)mt.slerpFlat(r,0,s,u-o,s,u,l);return r}},zi=class extends Xn{constructor(e,t,a,i){super(e,t,a,i)}InterpolantFactoryMethodLinear(e){return new gf(this.times,this.values,this.getValueSize(),e)}};zi.prototype.ValueTypeName="quaternion";zi.prototype.InterpolantFactoryMethodSmooth=void 0;var Vi=class extends Xn{constructor(e,t,a){super(e,t,a)}};Vi.prototype.ValueTypeName="string";Vi.prototype.ValueBufferType=Array;Vi.prototype.DefaultInterpolation=ts;Vi.prototype.InterpolantFactoryMethodLinear=void 0;Vi.prototype.InterpolantFactoryMethodSmooth=void 0;var hr=class extends Xn{constructor(e,t,a,i){super(e,t,a,i)}};hr.prototype.ValueTypeName="vector";var tu=class{constructor(e="",t=-1,a=[],i=db){this.name=e,this.tracks=a,this.duration=t,this.blendMode=i,this.uuid=si(),this.userData={},this.duration<0&&this.resetDuration()}static parse(e){let t=[],a=e.tracks,i=1/(e.fps||1);for(let s=0,o=a.length;s!==o;++s)t.push(UC(a[s]).scale(i));let r=new this(e.name,e.duration,t,e.blendMode);return r.uuid=e.uuid,r.userData=JSON.parse(e.userData||"{}"),r}static toJSON(e){let t=[],a=e.tracks,i={name:e.name,duration:e.duration,tracks:t,uuid:e.uuid,blendMode:e.blendMode,userData:JSON.stringify(e.userData)};for(let r=0,s=a.length;r!==s;++r)t.push(Xn.toJSON(a[r]));return i}static CreateFromMorphTargetSequence(e,t,a,i){let r=t.length,s=[];for(let o=0;o<r;o++){let l=[],u=[];l.push((o+r-1)%r,o,(o+1)%r),u.push(0,1,0);let c=DC(l);l=Tv(l,1,c),u=Tv(u,1,c),!i&&l[0]===0&&(l.push(r),u.push(u[0])),s.push(new Gi(".morphTargetInfluences["+t[o].name+"]",l,u).scale(1/a))}return new this(e,-1,s)}static findByName(e,t){let a=e;if(!Array.isArray(e)){let i=e;a=i.geometry&&i.geometry.animations||i.animations}for(let i=0;i<a.length;i++)if(a[i].name===t)return a[i];return null}static CreateClipsFromMorphTargetSequences(e,t,a){let i={},r=/^([\w-]*?)([\d]+)$/;for(let o=0,l=e.length;o<l;o++){let u=e[o],c=u.name.match(r);if(c&&c.length>1){let d=c[1],h=i[d];h||(i[d]=h=[]),h.push(u)}}let s=[];for(let o in i)s.push(this.CreateFromMorphTargetSequence(o,i[o],t,a));return s}resetDuration(){let e=this.tracks,t=0;for(let a=0,i=e.length;a!==i;++a){let r=this.tracks[a];t=Math.max(t,r.times[r.times.length-1])}return this.duration=t,this}trim(){for(let e=0;e<this.tracks.length;e++)this.tracks[e].trim(0,this.duration);return this}validate(){let e=!0;for(let t=0;t<this.tracks.length;t++)e=e&&this.tracks[t].validate();return e}optimize(){for(let e=0;e<this.tracks.length;e++)this.tracks[e].optimize();return this}clone(){let e=[];for(let a=0;a<this.tracks.length;a++)e.push(this.tracks[a].clone());let t=new this.constructor(this.name,this.duration,e,this.blendMode);return t.userData=JSON.parse(JSON.stringify(this.userData)),t}toJSON(){return this.constructor.toJSON(this)}};function BC(n){switch(n.toLowerCase()){case"scalar":case"double":case"float":case"number":case"integer":return Gi;case"vector":case"vector2":case"vector3":case"vector4":return hr;case"color":return eu;case"quaternion":return zi;case"bool":case"boolean":return ki;case"string":return Vi}throw new Error("THREE.KeyframeTrack: Unsupported typeName: "+n)}function UC(n){if(n.type===void 0)throw new Error("THREE.KeyframeTrack: track type undefined, can not parse");let e=BC(n.type);if(n.times===void 0){let a=[],i=[];NC(n.keys,a,i,"value"),n.times=a,n.values=i}let t;return e.parse!==void 0?t=e.parse(n):t=new e(n.name,n.times,n.values,n.interpolation),Bl(n.settings)&&(t.settings={inTangents:lr(n.settings.inTangents,Float32Array),outTangents:lr(n.settings.outTangents,Float32Array)}),t}var $a={enabled:!1,files:{},add:function(n,e){this.enabled!==!1&&(Dv(n)||(this.files[n]=e))},get:function(n){if(this.enabled!==!1&&!Dv(n))return this.files[n]},remove:function(n){delete this.files[n]},clear:function(){this.files={}}};function Dv(n){try{let e=n.slice(n.indexOf(":")+1);return new URL(e).protocol==="blob:"}catch{return!1}}var xf=class{constructor(e,t,a){let i=this,r=!1,s=0,o=0,l,u=[];this.onStart=void 0,this.onLoad=e,this.onProgress=t,this.onError=a,this._abortController=null,this.itemStart=function(c){o++,r===!1&&i.onStart!==void 0&&i.onStart(c,s,o),r=!0},this.itemEnd=function(c){s++,i.onProgress!==void 0&&i.onProgress(c,s,o),s===o&&(r=!1,i.onLoad!==void 0&&i.onLoad())},this.itemError=function(c){i.onError!==void 0&&i.onError(c)},this.resolveURL=function(c){return c=c.normalize("NFC"),l?l(c):c},this.setURLModifier=function(c){return l=c,this},this.addHandler=function(c,d){return u.push(c,d),this},this.removeHandler=function(c){let d=u.indexOf(c);return d!==-1&&u.splice(d,2),this},this.getHandler=function(c){for(let d=0,h=u.length;d<h;d+=2){let f=u[d],p=u[d+1];if(f.global&&(f.lastIndex=0),f.test(c))return p}return null},this.abort=function(){return this.abortController.abort(),this._abortController=null,this}}get abortController(){return this._abortController||(this._abortController=new AbortController),this._abortController}},Ib=new xf,ti=class{constructor(e){this.manager=e!==void 0?e:Ib,this.crossOrigin="anonymous",this.withCredentials=!1,this.path="",this.resourcePath="",this.requestHeader={},this.priority="auto",this.cache="default",typeof __THREE_DEVTOOLS__<"u"&&__THREE_DEVTOOLS__.dispatchEvent(new CustomEvent("observe",{detail:this}))}load(){}loadAsync(e,t){let a=this;return new Promise(function(i,r){a.load(e,i,t,r)})}parse(){}setCrossOrigin(e){return this.crossOrigin=e,this}setWithCredentials(e){return this.withCredentials=e,this}setPath(e){return this.path=e,this}setResourcePath(e){return this.resourcePath=e,this}setRequestHeader(e){return this.requestHeader=e,this}setPriority(e){return this.priority=e,this}setCache(e){return this.cache=e,this}abort(){return this}};ti.DEFAULT_MATERIAL_NAME="__DEFAULT";var Ni={},og=class extends Error{constructor(e,t){super(e),this.response=t}},Ao=class extends ti{constructor(e){super(e),this.mimeType="",this.responseType="",this._abortController=new AbortController}load(e,t,a,i){e===void 0&&(e=""),this.path!==void 0&&(e=this.path+e),e=this.manager.resolveURL(e);let r=$a.get(`file:${e}`);if(r!==void 0){this.manager.itemStart(e),setTimeout(()=>{t&&t(r),this.manager.itemEnd(e)},0);return}if(Ni[e]!==void 0){Ni[e].push({onLoad:t,onProgress:a,onError:i});return}Ni[e]=[],Ni[e].push({onLoad:t,onProgress:a,onError:i});let s=new Request(e,{headers:new Headers(this.requestHeader),credentials:this.withCredentials?"include":"same-origin",priority:this.priority,cache:this.cache,signal:typeof AbortSignal.any=="function"?AbortSignal.any([this._abortController.signal,this.manager.abortController.signal]):this._abortController.signal}),o=this.mimeType,l=this.responseType;fetch(s).then(u=>{if(u.status===200||u.status===0){if(u.status===0&&Ce("FileLoader: HTTP Status 0 received."),typeof ReadableStream>"u"||u.body===void 0||u.body.getReader===void 0)return u;let c=Ni[e],d=u.body.getReader(),h=u.headers.get("X-File-Size")||u.headers.get("Content-Length"),f=h?parseInt(h):0,p=f!==0,y=0,m=new ReadableStream({start(g){v();function v(){d.read().then(({done:A,value:M})=>{if(A)g.close();else{y+=M.byteLength;let w=new ProgressEvent("progress",{lengthComputable:p,loaded:y,total:f});for(let b=0,x=c.length;b<x;b++){let L=c[b];L.onProgress&&L.onProgress(w)}g.enqueue(M),v()}},A=>{g.error(A)})}}});return new Response(m)}else throw new og(`fetch for "${u.url}" responded with ${u.status}: ${u.statusText}`,u)}).then(u=>{switch(l){case"arraybuffer":return u.arrayBuffer();case"blob":return u.blob();case"document":return u.text().then(c=>new DOMParser().parseFromString(c,o));case"json":return u.json();default:if(o==="")return u.text();{let d=/charset="?([^;"\s]*)"?/i.exec(o),h=d&&d[1]?d[1].toLowerCase():void 0,f=new TextDecoder(h);return u.arrayBuffer().then(p=>f.decode(p))}}}).then(u=>{$a.add(`file:${e}`,u);let c=Ni[e];delete Ni[e];for(let d=0,h=c.length;d<h;d++){let f=c[d];f.onLoad&&f.onLoad(u)}}).catch(u=>{let c=Ni[e];if(c===void 0)throw this.manager.itemError(e),u;delete Ni[e];for(let d=0,h=c.length;d<h;d++){let f=c[d];f.onError&&f.onError(u)}this.manager.itemError(e)}).finally(()=>{this.manager.itemEnd(e)}),this.manager.itemStart(e)}setResponseType(e){return this.responseType=e,this}setMimeType(e){return this.mimeType=e,this}abort(){return this._abortController.abort(),this._abortController=new AbortController,this}};var ro=new WeakMap,yf=class extends ti{constructor(e){super(e)}load(e,t,a,i){this.path!==void 0&&(e=this.path+e),e=this.manager.resolveURL(e);let r=this,s=$a.get(`image:${e}`);if(s!==void 0){if(s.complete===!0)r.manager.itemStart(e),setTimeout(function(){t&&t(s),r.manager.itemEnd(e)},0);else{let d=ro.get(s);d===void 0&&(d=[],ro.set(s,d)),d.push({onLoad:t,onError:i})}return s}let o=go("img");function l(){c(),t&&t(this);let d=ro.get(this)||[];for(let h=0;h<d.length;h++){let f=d[h];f.onLoad&&f.onLoad(this)}ro.delete(this),r.manager.itemEnd(e)}function u(d){c(),i&&i(d),$a.remove(`image:${e}`);let h=ro.get(this)||[];for(let f=0;f<h.length;f++){let p=h[f];p.onError&&p.onError(d)}ro.delete(this),r.manager.itemError(e),r.manager.itemEnd(e)}function c(){o.removeEventListener("load",l,!1),o.removeEventListener("error",u,!1)}return o.addEventListener("load",l,!1),o.addEventListener("error",u,!1),e.slice(0,5)!=="data:"&&this.crossOrigin!==void 0&&(o.crossOrigin=this.crossOrigin),$a.add(`image:${e}`,o),r.manager.itemStart(e),o.fetchPriority=this.priority,o.src=e,o}};var nu=class extends ti{constructor(e){super(e)}load(e,t,a,i){let r=new ln,s=new yf(this.manager);return s.setPriority(this.priority),s.setCache(this.cache),s.setCrossOrigin(this.crossOrigin),s.setPath(this.path),s.load(e,function(o){r.image=o,r.needsUpdate=!0,t!==void 0&&t(r)},a,i),r}},ls=class extends Bt{static registerNode(e){this.prototype._lightNode=e}constructor(e,t=1){super(),this.isLight=!0,this.type="Light",this.color=new Re(e),this.intensity=t}copy(e,t){return super.copy(e,t),this.color.copy(e.color),this.intensity=e.intensity,this}toJSON(e){let t=super.toJSON(e);return t.object.color=this.color.getHex(),t.object.intensity=this.intensity,t}},au=class extends ls{constructor(e,t,a){super(e,a),this.isHemisphereLight=!0,this.type="HemisphereLight",this.position.copy(Bt.DEFAULT_UP),this.updateMatrix(),this.groundColor=new Re(t)}copy(e,t){return super.copy(e,t),this.groundColor.copy(e.groundColor),this}toJSON(e){let t=super.toJSON(e);return t.object.groundColor=this.groundColor.getHex(),t}},jm=new Ge,Nv=new R,Fv=new R,Eo=class{constructor(e){this.camera=e,this.intensity=1,this.bias=0,this.biasNode=null,this.filterNode=null,this.shadowNode=null,this.normalBias=0,this.radius=1,this.blurSamples=8,this.mapSize=new Ie(512,512),this.mapType=Yn,this.map=null,this.mapPass=null,this.matrix=new Ge,this.autoUpdate=!0,this.needsUpdate=!1,this._frustum=new cr,this._frameExtents=new Ie(1,1),this._viewportCount=1,this._viewports=[new Ke(0,0,1,1)]}getViewportCount(){return this._viewportCount}getCamera(){return this.camera}getFrustum(){return this._frustum}updateMatrices(e){let t=this.camera;Nv.setFromMatrixPosition(e.matrixWorld),t.position.copy(Nv),Fv.setFromMatrixPosition(e.target.matrixWorld),t.lookAt(Fv),t.updateMatrixWorld(),this._updateMatrix(t,this.matrix,this._frustum)}_updateMatrix(e,t,a,i){jm.multiplyMatrices(e.projectionMatrix,e.matrixWorldInverse),a.setFromProjectionMatrix(jm,e.coordinateSystem,e.reversedDepth);let r=this._frameExtents,s=i?i.z/r.x:1,o=i?i.w/r.y:1,l=i?i.x/r.x:0,u=i?i.y/r.y:0;e.coordinateSystem===mo||e.reversedDepth?t.set(.5*s,0,0,.5*s+l,0,.5*o,0,.5*o+u,0,0,1,0,0,0,0,1):t.set(.5*s,0,0,.5*s+l,0,.5*o,0,.5*o+u,0,0,.5,.5,0,0,0,1),t.multiply(jm)}getViewport(e){return this._viewports[e]}getFrameExtents(){return this._frameExtents}dispose(){this.map&&this.map.dispose(),this.mapPass&&this.mapPass.dispose()}copy(e){return this.camera=e.camera.clone(),this.intensity=e.intensity,this.bias=e.bias,this.radius=e.radius,this.autoUpdate=e.autoUpdate,this.needsUpdate=e.needsUpdate,this.normalBias=e.normalBias,this.blurSamples=e.blurSamples,this.mapSize.copy(e.mapSize),this.mapType=e.mapType,this.biasNode=e.biasNode,this.filterNode=e.filterNode,this}clone(){return new this.constructor().copy(this)}toJSON(){let e={};return e.intensity=this.intensity,e.bias=this.bias,e.normalBias=this.normalBias,e.radius=this.radius,e.autoUpdate=this.autoUpdate,e.blurSamples=this.blurSamples,e.mapSize=this.mapSize.toArray(),e.mapType=this.mapType,e.camera=this.camera.toJSON(!1).object,delete e.camera.matrix,e}},Hd=new R,Wd=new mt,Ja=new R,iu=class extends Bt{constructor(){super(),this.isCamera=!0,this.type="Camera",this.matrixWorldInverse=new Ge,this.projectionMatrix=new Ge,this.projectionMatrixInverse=new Ge,this.coordinateSystem=ma,this._reversedDepth=!1}get reversedDepth(){return this._reversedDepth}copy(e,t){return super.copy(e,t),this.matrixWorldInverse.copy(e.matrixWorldInverse),this.projectionMatrix.copy(e.projectionMatrix),this.projectionMatrixInverse.copy(e.projectionMatrixInverse),this.coordinateSystem=e.coordinateSystem,this}getWorldDirection(e){return super.getWorldDirection(e).negate()}updateMatrixWorld(e){super.updateMatrixWorld(e),this.matrixWorld.decompose(Hd,Wd,Ja),Ja.x===1&&Ja.y===1&&Ja.z===1?this.matrixWorldInverse.copy(this.matrixWorld).invert():this.matrixWorldInverse.compose(Hd,Wd,Ja.set(1,1,1)).invert()}updateWorldMatrix(e,t,a=!1){let i=super.updateWorldMatrix(e,t,a);return this.matrixWorld.decompose(Hd,Wd,Ja),Ja.x===1&&Ja.y===1&&Ja.z===1?this.matrixWorldInverse.copy(this.matrixWorld).invert():this.matrixWorldInverse.compose(Hd,Wd,Ja.set(1,1,1)).invert(),i}clone(){return new this.constructor().copy(this)}},or=new R,Ov=new Ie,Bv=new Ie,Qt=class extends iu{constructor(e=50,t=1,a=.1,i=2e3){super(),this.isPerspectiveCamera=!0,this.type="PerspectiveCamera",this.fov=e,this.zoom=1,this.near=a,this.far=i,this.focus=10,this.aspect=t,this.view=null,this.filmGauge=35,this.filmOffset=0,this.updateProjectionMatrix()}copy(e,t){return super.copy(e,t),this.fov=e.fov,this.zoom=e.zoom,this.near=e.near,this.far=e.far,this.focus=e.focus,this.aspect=e.aspect,this.view=e.view===null?null:Object.assign({},e.view),this.filmGauge=e.filmGauge,this.filmOffset=e.filmOffset,this}setFocalLength(e){let t=.5*this.getFilmHeight()/e;this.fov=as*2*Math.atan(t),this.updateProjectionMatrix()}getFocalLength(){let e=Math.tan(co*.5*this.fov);return .5*this.getFilmHeight()/e}getEffectiveFOV(){return as*2*Math.atan(Math.tan(co*.5*this.fov)/this.zoom)}getFilmWidth(){return this.filmGauge*Math.min(this.aspect,1)}getFilmHeight(){return this.filmGauge/Math.max(this.aspect,1)}getViewBounds(e,t,a){or.set(-1,-1,.5).applyMatrix4(this.projectionMatrixInverse),t.set(or.x,or.y).multiplyScalar(-e/or.z),or.set(1,1,.5).applyMatrix4(this.projectionMatrixInverse),a.set(or.x,or.y).multiplyScalar(-e/or.z)}getViewSize(e,t){return this.getViewBounds(e,Ov,Bv),t.subVectors(Bv,Ov)}setViewOffset(e,t,a,i,r,s){this.aspect=e/t,this.view===null&&(this.view={enabled:!0,fullWidth:1,fullHeight:1,offsetX:0,offsetY:0,width:1,height:1}),this.view.enabled=!0,this.view.fullWidth=e,this.view.fullHeight=t,this.view.offsetX=a,this.view.offsetY=i,this.view.width=r,this.view.height=s,this.updateProjectionMatrix()}clearViewOffset(){this.view!==null&&(this.view.enabled=!1),this.updateProjectionMatrix()}updateProjectionMatrix(){let e=this.near,t=e*Math.tan(co*.5*this.fov)/this.zoom,a=2*t,i=this.aspect*a,r=-.5*i,s=this.view;if(this.view!==null&&this.view.enabled){let l=s.fullWidth,u=s.fullHeight;r+=s.offsetX*i/l,t-=s.offsetY*a/u,i*=s.width/l,a*=s.height/u}let o=this.filmOffset;o!==0&&(r+=e*o/this.getFilmWidth()),this.projectionMatrix.makePerspective(r,r+i,t,t-a,e,this.far,this.coordinateSystem,this.reversedDepth),this.projectionMatrixInverse.copy(this.projectionMatrix).invert()}toJSON(e){let t=super.toJSON(e);return t.object.fov=this.fov,t.object.zoom=this.zoom,t.object.near=this.near,t.object.far=this.far,t.object.focus=this.focus,t.object.aspect=this.aspect,this.view!==null&&(t.object.view=Object.assign({},this.view)),t.object.filmGauge=this.filmGauge,t.object.filmOffset=this.filmOffset,t}},lg=class extends Eo{constructor(){super(new Qt(50,1,.5,500)),this.isSpotLightShadow=!0,this.focus=1,this.aspect=1}updateMatrices(e){let t=this.camera,a=as*2*e.angle*this.focus,i=this.mapSize.width/this.mapSize.height*this.aspect,r=e.distance||t.far;(a!==t.fov||i!==t.aspect||r!==t.far)&&(t.fov=a,t.aspect=i,t.far=r,t.updateProjectionMatrix()),super.updateMatrices(e)}copy(e){return super.copy(e),this.focus=e.focus,this.aspect=e.aspect,this}toJSON(){let e=super.toJSON();return e.focus=this.focus,e.aspect=this.aspect,e}},ru=class extends ls{constructor(e,t,a=0,i=Math.PI/3,r=0,s=2){super(e,t),this.isSpotLight=!0,this.type="SpotLight",this.position.copy(Bt.DEFAULT_UP),this.updateMatrix(),this.target=new Bt,this.distance=a,this.angle=i,this.penumbra=r,this.decay=s,this.map=null,this.shadow=new lg}get power(){return this.intensity*Math.PI}set power(e){this.intensity=e/Math.PI}dispose(){super.dispose(),this.shadow.dispose()}copy(e,t){return super.copy(e,t),this.distance=e.distance,this.angle=e.angle,this.penumbra=e.penumbra,this.decay=e.decay,this.target=e.target.clone(),this.map=e.map,this.shadow=e.shadow.clone(),this}toJSON(e){let t=super.toJSON(e);return t.object.distance=this.distance,t.object.angle=this.angle,t.object.decay=this.decay,t.object.penumbra=this.penumbra,t.object.target=this.target.uuid,this.map&&this.map.isTexture&&(t.object.map=this.map.toJSON(e).uuid),t.object.shadow=this.shadow.toJSON(),t}},ug=class extends Eo{constructor(){super(new Qt(90,1,.5,500)),this.isPointLightShadow=!0}},su=class extends ls{constructor(e,t,a=0,i=2){super(e,t),this.isPointLight=!0,this.type="PointLight",this.distance=a,this.decay=i,this.shadow=new ug}get power(){return this.intensity*4*Math.PI}set power(e){this.intensity=e/(4*Math.PI)}dispose(){super.dispose(),this.shadow.dispose()}copy(e,t){return super.copy(e,t),this.distance=e.distance,this.decay=e.decay,this.shadow=e.shadow.clone(),this}toJSON(e){let t=super.toJSON(e);return t.object.distance=this.distance,t.object.decay=this.decay,t.object.shadow=this.shadow.toJSON(),t}},us=class extends iu{constructor(e=-1,t=1,a=1,i=-1,r=.1,s=2e3){super(),this.isOrthographicCamera=!0,this.type="OrthographicCamera",this.zoom=1,this.view=null,this.left=e,this.right=t,this.top=a,this.bottom=i,this.near=r,this.far=s,this.updateProjectionMatrix()}copy(e,t){return super.copy(e,t),this.left=e.left,this.right=e.right,this.top=e.top,this.bottom=e.bottom,this.near=e.near,this.far=e.far,this.zoom=e.zoom,this.view=e.view===null?null:Object.assign({},e.view),this}setViewOffset(e,t,a,i,r,s){this.view===null&&(this.view={enabled:!0,fullWidth:1,fullHeight:1,offsetX:0,offsetY:0,width:1,height:1}),this.view.enabled=!0,this.view.fullWidth=e,this.view.fullHeight=t,this.view.offsetX=a,this.view.offsetY=i,this.view.width=r,this.view.height=s,this.updateProjectionMatrix()}clearViewOffset(){this.view!==null&&(this.view.enabled=!1),this.updateProjectionMatrix()}updateProjectionMatrix(){let e=(this.right-this.left)/(2*this.zoom),t=(this.top-this.bottom)/(2*this.zoom),a=(this.right+this.left)/2,i=(this.top+this.bottom)/2,r=a-e,s=a+e,o=i+t,l=i-t;if(this.view!==null&&this.view.enabled){let u=(this.right-this.left)/this.view.fullWidth/this.zoom,c=(this.top-this.bottom)/this.view.fullHeight/this.zoom;r+=u*this.view.offsetX,s=r+u*this.view.width,o-=c*this.view.offsetY,l=o-c*this.view.height}this.projectionMatrix.makeOrthographic(r,s,o,l,this.near,this.far,this.coordinateSystem,this.reversedDepth),this.projectionMatrixInverse.copy(this.projectionMatrix).invert()}toJSON(e){let t=super.toJSON(e);return t.object.zoom=this.zoom,t.object.left=this.left,t.object.right=this.right,t.object.top=this.top,t.object.bottom=this.bottom,t.object.near=this.near,t.object.far=this.far,this.view!==null&&(t.object.view=Object.assign({},this.view)),t}},cg=class extends Eo{constructor(){super(new us(-5,5,5,-5,.5,500)),this.isDirectionalLightShadow=!0}},pr=class extends ls{constructor(e,t){super(e,t),this.isDirectionalLight=!0,this.type="DirectionalLight",this.position.copy(Bt.DEFAULT_UP),this.updateMatrix(),this.target=new Bt,this.shadow=new cg}dispose(){super.dispose(),this.shadow.dispose()}copy(e,t){return super.copy(e,t),this.target=e.target.clone(),this.shadow=e.shadow.clone(),this}toJSON(e){let t=super.toJSON(e);return t.object.shadow=this.shadow.toJSON(),t.object.target=this.target.uuid,t}};var Hi=class{static extractUrlBase(e){let t=e.lastIndexOf("/");return t===-1?"./":e.slice(0,t+1)}static resolveURL(e,t){return typeof e!="string"||e===""?"":(/^https?:\/\//i.test(t)&&/^\//.test(e)&&(t=t.replace(/(^https?:\/\/[^\/]+).*/i,"$1")),/^(https?:)?\/\//i.test(e)||/^data:.*,.*$/i.test(e)||/^blob:.*$/i.test(e)?e:t+e)}},ou=class extends Xt{constructor(){super(),this.isInstancedBufferGeometry=!0,this.type="InstancedBufferGeometry",this.instanceCount=1/0}copy(e){return super.copy(e),this.instanceCount=e.instanceCount,this}toJSON(){let e=super.toJSON();return e.instanceCount=this.instanceCount,e.isInstancedBufferGeometry=!0,e}},mr=class extends is{constructor(e,t,a=1){super(e,t),this.isInstancedInterleavedBuffer=!0,this.meshPerAttribute=a}copy(e){return super.copy(e),this.meshPerAttribute=e.meshPerAttribute,this}clone(e){let t=super.clone(e);return t.meshPerAttribute=this.meshPerAttribute,t}toJSON(e){let t=super.toJSON(e);return t.isInstancedInterleavedBuffer=!0,t.meshPerAttribute=this.meshPerAttribute,t}};var Qm=new WeakMap,lu=class extends ti{constructor(e){super(e),this.isImageBitmapLoader=!0,typeof createImageBitmap>"u"&&Ce("ImageBitmapLoader: createImageBitmap() not supported."),typeof fetch>"u"&&Ce("ImageBitmapLoader: fetch() not supported."),this.options={premultiplyAlpha:"none"},this._abortController=new AbortController}setOptions(e){return this.options=e,this}load(e,t,a,i){e===void 0&&(e=""),this.path!==void 0&&(e=this.path+e),e=this.manager.resolveURL(e);let r=this,s=$a.get(`image-bitmap:${e}`);if(s!==void 0){if(r.manager.itemStart(e),s.then){s.then(u=>{Qm.has(s)===!0?(i&&i(Qm.get(s)),r.manager.itemError(e),r.manager.itemEnd(e)):(t&&t(u),r.manager.itemEnd(e))});return}setTimeout(function(){t&&t(s),r.manager.itemEnd(e)},0);return}let o={};o.credentials=this.withCredentials||this.crossOrigin!=="anonymous"?"include":"same-origin",o.headers=this.requestHeader,o.priority=this.priority,o.cache=this.cache,o.signal=typeof AbortSignal.any=="function"?AbortSignal.any([this._abortController.signal,this.manager.abortController.signal]):this._abortController.signal;let l=fetch(e,o).then(function(u){return u.blob()}).then(function(u){return createImageBitmap(u,Object.assign({},r.options,{colorSpaceConversion:"none"}))}).then(function(u){return $a.add(`image-bitmap:${e}`,u),t&&t(u),r.manager.itemEnd(e),u}).catch(function(u){i&&i(u),Qm.set(l,u),$a.remove(`image-bitmap:${e}`),r.manager.itemError(e),r.manager.itemEnd(e)});$a.add(`image-bitmap:${e}`,l),r.manager.itemStart(e)}abort(){return this._abortController.abort(),this._abortController=new AbortController,this}};var so=-90,oo=1,Co=class extends Bt{constructor(e,t,a){super(),this.type="CubeCamera",this.renderTarget=a,this.coordinateSystem=null,this.activeMipmapLevel=0;let i=new Qt(so,oo,e,t);i.layers=this.layers,this.add(i);let r=new Qt(so,oo,e,t);r.layers=this.layers,this.add(r);let s=new Qt(so,oo,e,t);s.layers=this.layers,this.add(s);let o=new Qt(so,oo,e,t);o.layers=this.layers,this.add(o);let l=new Qt(so,oo,e,t);l.layers=this.layers,this.add(l);let u=new Qt(so,oo,e,t);u.layers=this.layers,this.add(u)}updateCoordinateSystem(){let e=this.coordinateSystem,t=this.children.concat(),[a,i,r,s,o,l]=t;for(let u of t)this.remove(u);if(e===ma)a.up.set(0,1,0),a.lookAt(1,0,0),i.up.set(0,1,0),i.lookAt(-1,0,0),r.up.set(0,0,-1),r.lookAt(0,1,0),s.up.set(0,0,1),s.lookAt(0,-1,0),o.up.set(0,1,0),o.lookAt(0,0,1),l.up.set(0,1,0),l.lookAt(0,0,-1);else if(e===mo)a.up.set(0,-1,0),a.lookAt(-1,0,0),i.up.set(0,-1,0),i.lookAt(1,0,0),r.up.set(0,0,1),r.lookAt(0,1,0),s.up.set(0,0,-1),s.lookAt(0,-1,0),o.up.set(0,-1,0),o.lookAt(0,0,1),l.up.set(0,-1,0),l.lookAt(0,0,-1);else throw new Error("THREE.CubeCamera.updateCoordinateSystem(): Invalid coordinate system: "+e);for(let u of t)this.add(u),u.updateMatrixWorld()}update(e,t){this.parent===null&&this.updateMatrixWorld();let{renderTarget:a,activeMipmapLevel:i}=this;this.coordinateSystem!==e.coordinateSystem&&(this.coordinateSystem=e.coordinateSystem,this.updateCoordinateSystem());let[r,s,o,l,u,c]=this.children,d=e.getRenderTarget(),h=e.getActiveCubeFace(),f=e.getActiveMipmapLevel(),p=e.xr.enabled;e.xr.enabled=!1;let y=a.texture.mipmapsAutoUpdate;a.texture.mipmapsAutoUpdate=!1;let m=!1;e.isWebGLRenderer===!0?m=e.state.buffers.depth.getReversed():m=e.reversedDepthBuffer,e.setRenderTarget(a,0,i),m&&e.autoClear===!1&&e.clearDepth(),e.render(t,r),e.setRenderTarget(a,1,i),m&&e.autoClear===!1&&e.clearDepth(),e.render(t,s),e.setRenderTarget(a,2,i),m&&e.autoClear===!1&&e.clearDepth(),e.render(t,o),e.setRenderTarget(a,3,i),m&&e.autoClear===!1&&e.clearDepth(),e.render(t,l),e.setRenderTarget(a,4,i),m&&e.autoClear===!1&&e.clearDepth(),e.render(t,u),a.texture.mipmapsAutoUpdate=y,e.setRenderTarget(a,5,i),m&&e.autoClear===!1&&e.clearDepth(),e.render(t,c),e.setRenderTarget(d,h,f),e.xr.enabled=p,a.texture.needsPMREMUpdate=!0}},_f=class extends Qt{constructor(e=[]){super(),this.isArrayCamera=!0,this.isMultiViewCamera=!1,this.cameras=e,this.perCameraFrustumCulled=!1}};var Wg="\\[\\]\\.:\\/",kC=new RegExp("["+Wg+"]","g"),qg="[^"+Wg+"]",GC="[^"+Wg.replace("\\.","")+"]",zC=/((?:WC+[\/:])*)/.source.replace("WC",qg),VC=/(WCOD+)?/.source.replace("WCOD",GC),HC=/(?:\.(WC+)(?:\[(.+)\])?)?/.source.replace("WC",qg),WC=/\.(WC+)(?:\[(.+)\])?/.source.replace("WC",qg),qC=new RegExp("^"+zC+VC+HC+WC+"$"),XC=["material","materials","bones","map"],qd=["__proto__","constructor","prototype"],dg=class{constructor(e,t,a){let i=a||yt.parseTrackName(t);this._targetGroup=e,this._bindings=e.subscribe_(t,i)}getValue(e,t){this.bind();let a=this._targetGroup.nCachedObjects_,i=this._bindings[a];i!==void 0&&i.getValue(e,t)}setValue(e,t){let a=this._bindings;for(let i=this._targetGroup.nCachedObjects_,r=a.length;i!==r;++i)a[i].setValue(e,t)}bind(){let e=this._bindings;for(let t=this._targetGroup.nCachedObjects_,a=e.length;t!==a;++t)e[t].bind()}unbind(){let e=this._bindings;for(let t=this._targetGroup.nCachedObjects_,a=e.length;t!==a;++t)e[t].unbind()}},yt=class n{constructor(e,t,a){this.path=t,this.parsedPath=a||n.parseTrackName(t),this.node=n.findNode(e,this.parsedPath.nodeName),this.rootNode=e,this.getValue=this._getValue_unbound,this.setValue=this._setValue_unbound}static create(e,t,a){return e&&e.isAnimationObjectGroup?new n.Composite(e,t,a):new n(e,t,a)}static sanitizeNodeName(e){return e.replace(/\s/g,"_").replace(kC,"")}static parseTrackName(e){let t=qC.exec(e);if(t===null)throw new Error("THREE.PropertyBinding: Cannot parse trackName: "+e);let a={nodeName:t[2],objectName:t[3],objectIndex:t[4],propertyName:t[5],propertyIndex:t[6]},i=a.nodeName&&a.nodeName.lastIndexOf(".");if(i!==void 0&&i!==-1){let r=a.nodeName.substring(i+1);XC.indexOf(r)!==-1&&(a.nodeName=a.nodeName.substring(0,i),a.objectName=r)}if(a.propertyName===null||a.propertyName.length===0)throw new Error("THREE.PropertyBinding: can not parse propertyName from trackName: "+e);return a}static findNode(e,t){if(t===void 0||t===""||t==="."||t===-1||t===e.name||t===e.uuid)return e;if(e.skeleton){let a=e.skeleton.getBoneByName(t);if(a!==void 0)return a}if(e.children){let a=function(r){for(let s=0;s<r.length;s++){let o=r[s];if(o.name===t||o.uuid===t)return o;let l=a(o.children);if(l)return l}return null},i=a(e.children);if(i)return i}return null}_getValue_unavailable(){}_setValue_unavailable(){}_getValue_direct(e,t){e[t]=this.targetObject[this.propertyName]}_getValue_array(e,t){let a=this.resolvedProperty;for(let i=0,r=a.length;i!==r;++i)e[t++]=a[i]}_getValue_arrayElement(e,t){e[t]=this.resolvedProperty[this.propertyIndex]}_getValue_toArray(e,t){this.resolvedProperty.toArray(e,t)}_setValue_direct(e,t){this.targetObject[this.propertyName]=e[t]}_setValue_direct_setNeedsUpdate(e,t){this.targetObject[this.propertyName]=e[t],this.targetObject.needsUpdate=!0}_setValue_direct_setMatrixWorldNeedsUpdate(e,t){this.targetObject[this.propertyName]=e[t],this.targetObject.matrixWorldNeedsUpdate=!0}_setValue_array(e,t){let a=this.resolvedProperty;for(let i=0,r=a.length;i!==r;++i)a[i]=e[t++]}_setValue_array_setNeedsUpdate(e,t){let a=this.resolvedProperty;for(let i=0,r=a.length;i!==r;++i)a[i]=e[t++];this.targetObject.needsUpdate=!0}_setValue_array_setMatrixWorldNeedsUpdate(e,t){let a=this.resolvedProperty;for(let i=0,r=a.length;i!==r;++i)a[i]=e[t++];this.targetObject.matrixWorldNeedsUpdate=!0}_setValue_arrayElement(e,t){this.resolvedProperty[this.propertyIndex]=e[t]}_setValue_arrayElement_setNeedsUpdate(e,t){this.resolvedProperty[this.propertyIndex]=e[t],this.targetObject.needsUpdate=!0}_setValue_arrayElement_setMatrixWorldNeedsUpdate(e,t){this.resolvedProperty[this.propertyIndex]=e[t],this.targetObject.matrixWorldNeedsUpdate=!0}_setValue_fromArray(e,t){this.resolvedProperty.fromArray(e,t)}_setValue_fromArray_setNeedsUpdate(e,t){this.resolvedProperty.fromArray(e,t),this.targetObject.needsUpdate=!0}_setValue_fromArray_setMatrixWorldNeedsUpdate(e,t){this.resolvedProperty.fromArray(e,t),this.targetObject.matrixWorldNeedsUpdate=!0}_getValue_unbound(e,t){this.bind(),this.getValue(e,t)}_setValue_unbound(e,t){this.bind(),this.setValue(e,t)}bind(){let e=this.node,t=this.parsedPath,a=t.objectName,i=t.propertyName,r=t.propertyIndex;if(e||(e=n.findNode(this.rootNode,t.nodeName),this.node=e),this.getValue=this._getValue_unavailable,this.setValue=this._setValue_unavailable,!e){Ce("PropertyBinding: No target node found for track: "+this.path+".");return}if(qd.includes(a)||qd.includes(t.objectIndex)||qd.includes(i)||qd.includes(r)){Ne("PropertyBinding: Can not bind to unsafe property for track: "+this.path+".");return}if(a){let u=t.objectIndex;switch(a){case"materials":if(!e.material){Ne("PropertyBinding: Can not bind to material as node does not have a material.",this);return}if(!e.material.materials){Ne("PropertyBinding: Can not bind to material.materials as node.material does not have a materials array.",this);return}e=e.material.materials;break;case"bones":if(!e.skeleton){Ne("PropertyBinding: Can not bind to bones as node does not have a skeleton.",this);return}e=e.skeleton.bones;for(let c=0;c<e.length;c++)if(e[c].name===u){u=c;break}break;case"map":if("map"in e){e=e.map;break}if(!e.material){Ne("PropertyBinding: Can not bind to material as node does not have a material.",this);return}if(!e.material.map){Ne("PropertyBinding: Can not bind to material.map as node.material does not have a map.",this);return}e=e.material.map;break;default:if(e[a]===void 0){Ne("PropertyBinding: Can not bind to objectName of node undefined.",this);return}e=e[a]}if(u!==void 0){if(e[u]===void 0){Ne("PropertyBinding: Trying to bind to objectIndex of objectName, but is undefined.",this,e);return}e=e[u]}}let s=e[i];if(s===void 0){let u=t.nodeName;Ne("PropertyBinding: Trying to update property for track: "+u+"."+i+" but it wasn't found.",e);return}let o=this.Versioning.None;this.targetObject=e,e.isMaterial===!0?o=this.Versioning.NeedsUpdate:e.isObject3D===!0&&(o=this.Versioning.MatrixWorldNeedsUpdate);let l=this.BindingType.Direct;if(r!==void 0){if(i==="morphTargetInfluences"){if(!e.geometry){Ne("PropertyBinding: Can not bind to morphTargetInfluences because node does not have a geometry.",this);return}if(!e.geometry.morphAttributes){Ne("PropertyBinding: Can not bind to morphTargetInfluences because node does not have a geometry.morphAttributes.",this);return}e.morphTargetDictionary[r]!==void 0&&(r=e.morphTargetDictionary[r])}if(s[r]===void 0){Ne("PropertyBinding: Trying to update property index for track: "+this.path+" but it wasn't found.",e);return}l=this.BindingType.ArrayElement,this.resolvedProperty=s,this.propertyIndex=r}else s.fromArray!==void 0&&s.toArray!==void 0?(l=this.BindingType.HasFromToArray,this.resolvedProperty=s):Array.isArray(s)?(l=this.BindingType.EntireArray,this.resolvedProperty=s):this.propertyName=i;this.getValue=this.GetterByBindingType[l],this.setValue=this.SetterByBindingTypeAndVersioning[l][o]}unbind(){this.node=null,this.getValue=this._getValue_unbound,this.setValue=this._setValue_unbound}};yt.Composite=dg;yt.prototype.BindingType={Direct:0,EntireArray:1,ArrayElement:2,HasFromToArray:3};yt.prototype.Versioning={None:0,NeedsUpdate:1,MatrixWorldNeedsUpdate:2};yt.prototype.GetterByBindingType=[yt.prototype._getValue_direct,yt.prototype._getValue_array,yt.prototype._getValue_arrayElement,yt.prototype._getValue_toArray];yt.prototype.SetterByBindingTypeAndVersioning=[[yt.prototype._setValue_direct,yt.prototype._setValue_direct_setNeedsUpdate,yt.prototype._setValue_direct_setMatrixWorldNeedsUpdate],[yt.prototype._setValue_array,yt.prototype._setValue_array_setNeedsUpdate,yt.prototype._setValue_array_setMatrixWorldNeedsUpdate],[yt.prototype._setValue_arrayElement,yt.prototype._setValue_arrayElement_setNeedsUpdate,yt.prototype._setValue_arrayElement_setMatrixWorldNeedsUpdate],[yt.prototype._setValue_fromArray,yt.prototype._setValue_fromArray_setNeedsUpdate,yt.prototype._setValue_fromArray_setMatrixWorldNeedsUpdate]];var aG=new Float32Array(1);var Uv=new Ge,uu=class{constructor(e,t,a=0,i=1/0){this.ray=new Qa(e,t),this.near=a,this.far=i,this.camera=null,this.layers=new _o,this.params={Mesh:{},Line:{threshold:1},LOD:{},Points:{threshold:1},Sprite:{}}}set(e,t){this.ray.set(e,t)}setFromCamera(e,t){t.isPerspectiveCamera?(this.ray.origin.setFromMatrixPosition(t.matrixWorld),this.ray.direction.set(e.x,e.y,.5).unproject(t).sub(this.ray.origin).normalize(),this.camera=t):t.isOrthographicCamera?(this.ray.origin.set(e.x,e.y,t.projectionMatrix.elements[14]).unproject(t),this.ray.direction.set(0,0,-1).transformDirection(t.matrixWorld),this.camera=t):Ne("Raycaster: Unsupported camera type: "+t.type)}setFromXRController(e){return Uv.identity().extractRotation(e.matrixWorld),this.ray.origin.setFromMatrixPosition(e.matrixWorld),this.ray.direction.set(0,0,-1).applyMatrix4(Uv),this}intersectObject(e,t=!0,a=[]){return fg(e,this,a,t),a.sort(kv),a}intersectObjects(e,t=!0,a=[]){for(let i=0,r=e.length;i<r;i++)fg(e[i],this,a,t);return a.sort(kv),a}};function kv(n,e){return n.distance-e.distance}function fg(n,e,t,a){let i=!0;if(n.layers.test(e.layers)&&n.raycast(e,t)===!1&&(i=!1),i===!0&&a===!0){let r=n.children;for(let s=0,o=r.length;s<o;s++)fg(r[s],e,t,!0)}}var To=class{constructor(e=1,t=0,a=0){this.radius=e,this.phi=t,this.theta=a}set(e,t,a){return this.radius=e,this.phi=t,this.theta=a,this}copy(e){return this.radius=e.radius,this.phi=e.phi,this.theta=e.theta,this}makeSafe(){return this.phi=ze(this.phi,1e-6,Math.PI-1e-6),this}setFromVector3(e){return this.setFromCartesianCoords(e.x,e.y,e.z)}setFromCartesianCoords(e,t,a){return this.radius=Math.sqrt(e*e+t*t+a*a),this.radius===0?(this.theta=0,this.phi=0):(this.theta=Math.atan2(e,a),this.phi=Math.acos(ze(t/this.radius,-1,1))),this}clone(){return new this.constructor().copy(this)}};var hg=class{static{this.prototype.isMatrix2=!0}constructor(e,t,a,i){this.elements=[1,0,0,1],e!==void 0&&this.set(e,t,a,i)}identity(){return this.set(1,0,0,1),this}fromArray(e,t=0){for(let a=0;a<4;a++)this.elements[a]=e[a+t];return this}set(e,t,a,i){let r=this.elements;return r[0]=e,r[2]=t,r[1]=a,r[3]=i,this}};var Gv=new R,Xd=new R,lo=new R,uo=new R,eg=new R,YC=new R,ZC=new R,cu=class{constructor(e=new R,t=new R){this.start=e,this.end=t}set(e,t){return this.start.copy(e),this.end.copy(t),this}copy(e){return this.start.copy(e.start),this.end.copy(e.end),this}getCenter(e){return e.addVectors(this.start,this.end).multiplyScalar(.5)}delta(e){return e.subVectors(this.end,this.start)}distanceSq(){return this.start.distanceToSquared(this.end)}distance(){return this.start.distanceTo(this.end)}at(e,t){return this.delta(t).multiplyScalar(e).add(this.start)}closestPointToPointParameter(e,t){Gv.subVectors(e,this.start),Xd.subVectors(this.end,this.start);let a=Xd.dot(Xd);if(a===0)return 0;let r=Xd.dot(Gv)/a;return t&&(r=ze(r,0,1)),r}closestPointToPoint(e,t,a){let i=this.closestPointToPointParameter(e,t);return this.delta(a).multiplyScalar(i).add(this.start)}distanceSqToLine3(e,t=YC,a=ZC){let i=10000000000000001e-32,r,s,o=this.start,l=e.start,u=this.end,c=e.end;lo.subVectors(u,o),uo.subVectors(c,l),eg.subVectors(o,l);let d=lo.dot(lo),h=uo.dot(uo),f=uo.dot(eg);if(d<=i&&h<=i)return t.copy(o),a.copy(l),t.distanceToSquared(a);if(d<=i)r=0,s=f/h,s=ze(s,0,1);else{let p=lo.dot(eg);if(h<=i)s=0,r=ze(-p/d,0,1);else{let y=lo.dot(uo),m=d*h-y*y;m!==0?r=ze((y*f-p*h)/m,0,1):r=0,s=(y*r+f)/h,s<0?(s=0,r=ze(-p/d,0,1)):s>1&&(s=1,r=ze((y-p)/d,0,1))}}return t.copy(o).addScaledVector(lo,r),a.copy(l).addScaledVector(uo,s),t.distanceToSquared(a)}applyMatrix4(e){return this.start.applyMatrix4(e),this.end.applyMatrix4(e),this}equals(e){return e.start.equals(this.start)&&e.end.equals(this.end)}clone(){return new this.constructor().copy(this)}};var du=class extends ka{constructor(e,t=null){super(),this.object=e,this.domElement=t,this.enabled=!0,this.state=-1,this.keys={},this.mouseButtons={LEFT:null,MIDDLE:null,RIGHT:null},this.touches={ONE:null,TWO:null}}connect(e){this.domElement!==null&&this.disconnect(),this.domElement=e}disconnect(){}dispose(){}update(){}};function Xg(n,e,t,a){let i=KC(a);switch(t){case Pg:return n*e;case Lf:return n*e/i.components*i.byteLength;case wf:return n*e/i.components*i.byteLength;case Sr:return n*e*2/i.components*i.byteLength;case If:return n*e*2/i.components*i.byteLength;case Dg:return n*e*3/i.components*i.byteLength;case va:return n*e*4/i.components*i.byteLength;case Af:return n*e*4/i.components*i.byteLength;case xu:case yu:return Math.floor((n+3)/4)*Math.floor((e+3)/4)*8;case _u:case Su:return Math.floor((n+3)/4)*Math.floor((e+3)/4)*16;case Cf:case Rf:return Math.max(n,16)*Math.max(e,8)/4;case Ef:case Tf:return Math.max(n,8)*Math.max(e,8)/2;case Pf:case Df:case Ff:case Of:return Math.floor((n+3)/4)*Math.floor((e+3)/4)*8;case Nf:case vu:case Bf:return Math.floor((n+3)/4)*Math.floor((e+3)/4)*16;case Uf:return Math.floor((n+3)/4)*Math.floor((e+3)/4)*16;case kf:return Math.floor((n+4)/5)*Math.floor((e+3)/4)*16;case Gf:return Math.floor((n+4)/5)*Math.floor((e+4)/5)*16;case zf:return Math.floor((n+5)/6)*Math.floor((e+4)/5)*16;case Vf:return Math.floor((n+5)/6)*Math.floor((e+5)/6)*16;case Hf:return Math.floor((n+7)/8)*Math.floor((e+4)/5)*16;case Wf:return Math.floor((n+7)/8)*Math.floor((e+5)/6)*16;case qf:return Math.floor((n+7)/8)*Math.floor((e+7)/8)*16;case Xf:return Math.floor((n+9)/10)*Math.floor((e+4)/5)*16;case Yf:return Math.floor((n+9)/10)*Math.floor((e+5)/6)*16;case Zf:return Math.floor((n+9)/10)*Math.floor((e+7)/8)*16;case Kf:return Math.floor((n+9)/10)*Math.floor((e+9)/10)*16;case Jf:return Math.floor((n+11)/12)*Math.floor((e+9)/10)*16;case $f:return Math.floor((n+11)/12)*Math.floor((e+11)/12)*16;case jf:case Qf:case eh:return Math.ceil(n/4)*Math.ceil(e/4)*16;case th:case nh:return Math.ceil(n/4)*Math.ceil(e/4)*8;case bu:case ah:return Math.ceil(n/4)*Math.ceil(e/4)*16}throw new Error(`Unable to determine texture byte length for ${t} format.`)}function KC(n){switch(n){case Yn:case Eg:return{byteLength:1,components:1};case Do:case Cg:case za:return{byteLength:2,components:1};case bf:case Mf:return{byteLength:2,components:4};case Ga:case vf:case Un:return{byteLength:4,components:1};case Tg:case Rg:return{byteLength:4,components:3}}throw new Error(`THREE.TextureUtils: Unknown texture type ${n}.`)}typeof __THREE_DEVTOOLS__<"u"&&__THREE_DEVTOOLS__.dispatchEvent(new CustomEvent("register",{detail:{revision:"188"}}));typeof window<"u"&&(window.__THREE__?Ce("WARNING: Multiple instances of Three.js being imported."):window.__THREE__="188");function Zb(){let n=null,e=!1,t=null,a=null;function i(r,s){a=n.requestAnimationFrame(i),t(r,s)}return{start:function(){e!==!0&&t!==null&&n!==null&&(a=n.requestAnimationFrame(i),e=!0)},stop:function(){n!==null&&n.cancelAnimationFrame(a),e=!1},setAnimationLoop:function(r){t=r},setContext:function(r){n=r}}}function $C(n){let e=new WeakMap;function t(l,u){let c=l.array,d=l.usage,h=c.byteLength,f=n.createBuffer();n.bindBuffer(u,f),n.bufferData(u,c,d),l.onUploadCallback();let p;if(c instanceof Float32Array)p=n.FLOAT;else if(typeof Float16Array<"u"&&c instanceof Float16Array)p=n.HALF_FLOAT;else if(c instanceof Uint16Array)p=n.UNSIGNED_SHORT;else if(c instanceof Int16Array)p=n.SHORT;else if(c instanceof Uint32Array)p=n.UNSIGNED_INT;else if(c instanceof Int32Array)p=n.INT;else if(c instanceof Int8Array)p=n.BYTE;else if(c instanceof Uint8Array)p=n.UNSIGNED_BYTE;else if(c instanceof Uint8ClampedArray)p=n.UNSIGNED_BYTE;else throw new Error("THREE.WebGLAttributes: Unsupported buffer data format: "+c);return{buffer:f,type:p,bytesPerElement:c.BYTES_PER_ELEMENT,version:l.version,size:h}}function a(l,u,c){let d=u.array,h=u.updateRanges;if(n.bindBuffer(c,l),h.length===0)n.bufferSubData(c,0,d);else{h.sort(i);let f=0;for(let p=1;p<h.length;p++){let y=h[f],m=h[p];m.start<=y.start+y.count+1?y.count=Math.max(y.count,m.start+m.count-y.start):(++f,h[f]=m)}h.length=f+1;for(let p=0,y=h.length;p<y;p++){let m=h[p];n.bufferSubData(c,m.start*d.BYTES_PER_ELEMENT,d,m.start,m.count)}u.clearUpdateRanges()}u.onUploadCallback()}function i(l,u){return l.start-u.start}function r(l){return l.isInterleavedBufferAttribute&&(l=l.data),e.get(l)}function s(l){l.isInterleavedBufferAttribute&&(l=l.data);let u=e.get(l);u&&(n.deleteBuffer(u.buffer),e.delete(l))}function o(l,u){if(l.isInterleavedBufferAttribute&&(l=l.data),l.isGLBufferAttribute){let d=e.get(l);(!d||d.version<l.version)&&e.set(l,{buffer:l.buffer,type:l.type,bytesPerElement:l.elementSize,version:l.version});return}let c=e.get(l);if(c===void 0)e.set(l,t(l,u));else if(c.version<l.version){if(c.size!==l.array.byteLength)throw new Error("THREE.WebGLAttributes: The size of the buffer attribute's array buffer does not match the original size. Resizing buffer attributes is not supported.");a(c.buffer,l,u),c.version=l.version}}return{get:r,remove:s,update:o}}var jC=`#ifdef USE_ALPHAHASH
	if ( diffuseColor.a < getAlphaHashThreshold( vPosition ) ) discard;
#endif`,QC=`#ifdef USE_ALPHAHASH
	const float ALPHA_HASH_SCALE = 0.05;
	float hash2D( vec2 value ) {
		return fract( 1.0e4 * sin( 17.0 * value.x + 0.1 * value.y ) * ( 0.1 + abs( sin( 13.0 * value.y + value.x ) ) ) );
	}
	float hash3D( vec3 value ) {
		return hash2D( vec2( hash2D( value.xy ), value.z ) );
	}
	float getAlphaHashThreshold( vec3 position ) {
		float maxDeriv = max(
			length( dFdx( position.xyz ) ),
			length( dFdy( position.xyz ) )
		);
		float pixScale = 1.0 / ( ALPHA_HASH_SCALE * maxDeriv );
		vec2 pixScales = vec2(
			exp2( floor( log2( pixScale ) ) ),
			exp2( ceil( log2( pixScale ) ) )
		);
		vec2 alpha = vec2(
			hash3D( floor( pixScales.x * position.xyz ) ),
			hash3D( floor( pixScales.y * position.xyz ) )
		);
		float lerpFactor = fract( log2( pixScale ) );
		float x = ( 1.0 - lerpFactor ) * alpha.x + lerpFactor * alpha.y;
		float a = min( lerpFactor, 1.0 - lerpFactor );
		vec3 cases = vec3(
			x * x / ( 2.0 * a * ( 1.0 - a ) ),
			( x - 0.5 * a ) / ( 1.0 - a ),
			1.0 - ( ( 1.0 - x ) * ( 1.0 - x ) / ( 2.0 * a * ( 1.0 - a ) ) )
		);
		float threshold = ( x < ( 1.0 - a ) )
			? ( ( x < a ) ? cases.x : cases.y )
			: cases.z;
		return clamp( threshold , 1.0e-6, 1.0 );
	}
#endif`,eT=`#ifdef USE_ALPHAMAP
	diffuseColor.a *= texture2D( alphaMap, vAlphaMapUv ).g;
#endif`,tT=`#ifdef USE_ALPHAMAP
	uniform sampler2D alphaMap;
#endif`,nT=`#ifdef USE_ALPHATEST
	#ifdef ALPHA_TO_COVERAGE
	diffuseColor.a = smoothstep( alphaTest, alphaTest + fwidth( diffuseColor.a ), diffuseColor.a );
	if ( diffuseColor.a == 0.0 ) discard;
	#else
	if ( diffuseColor.a < alphaTest ) discard;
	#endif
#endif`,aT=`#ifdef USE_ALPHATEST
	uniform float alphaTest;
#endif`,iT=`#ifdef USE_AOMAP
	float ambientOcclusion = ( texture2D( aoMap, vAoMapUv ).r - 1.0 ) * aoMapIntensity + 1.0;
	#if defined( STANDARD )
		reflectedLight.indirectDiffuse *= computeMultiBounceOcclusion( ambientOcclusion, material.diffuseContribution );
	#else
		reflectedLight.indirectDiffuse *= ambientOcclusion;
	#endif
	#if defined( USE_CLEARCOAT ) 
		clearcoatSpecularIndirect *= computeSpecularOcclusion( saturate( dot( geometryClearcoatNormal, geometryViewDir ) ), ambientOcclusion, material.clearcoatRoughness );
	#endif
	#if defined( USE_SHEEN ) 
		sheenSpecularIndirect *= ambientOcclusion;
	#endif
	#if defined( STANDARD )
		float dotNV = saturate( dot( geometryNormal, geometryViewDir ) );
		float specularOcclusion = computeSpecularOcclusion( dotNV, ambientOcclusion, material.roughness );
		reflectedLight.indirectSpecular *= computeMultiBounceOcclusion( specularOcclusion, material.specularColorBlended );
	#endif
#endif`,rT=`#ifdef USE_AOMAP
	uniform sampler2D aoMap;
	uniform float aoMapIntensity;
#endif`,sT=`#ifdef USE_BATCHING
	#if ! defined( GL_ANGLE_multi_draw )
	#define gl_DrawID _gl_DrawID
	uniform int _gl_DrawID;
	#endif
	uniform highp sampler2D batchingTexture;
	uniform highp usampler2D batchingIdTexture;
	mat4 getBatchingMatrix( const in float i ) {
		int size = textureSize( batchingTexture, 0 ).x;
		int j = int( i ) * 4;
		int x = j % size;
		int y = j / size;
		vec4 v1 = texelFetch( batchingTexture, ivec2( x, y ), 0 );
		vec4 v2 = texelFetch( batchingTexture, ivec2( x + 1, y ), 0 );
		vec4 v3 = texelFetch( batchingTexture, ivec2( x + 2, y ), 0 );
		vec4 v4 = texelFetch( batchingTexture, ivec2( x + 3, y ), 0 );
		return mat4( v1, v2, v3, v4 );
	}
	float getIndirectIndex( const in int i ) {
		int size = textureSize( batchingIdTexture, 0 ).x;
		int x = i % size;
		int y = i / size;
		return float( texelFetch( batchingIdTexture, ivec2( x, y ), 0 ).r );
	}
#endif
#ifdef USE_BATCHING_COLOR
	uniform sampler2D batchingColorTexture;
	vec4 getBatchingColor( const in float i ) {
		int size = textureSize( batchingColorTexture, 0 ).x;
		int j = int( i );
		int x = j % size;
		int y = j / size;
		return texelFetch( batchingColorTexture, ivec2( x, y ), 0 );
	}
#endif`,oT=`#ifdef USE_BATCHING
	mat4 batchingMatrix = getBatchingMatrix( getIndirectIndex( gl_DrawID ) );
#endif`,lT=`vec3 transformed = vec3( position );
#ifdef USE_ALPHAHASH
	vPosition = vec3( position );
#endif`,uT=`vec3 objectNormal = vec3( normal );
#ifdef USE_TANGENT
	vec3 objectTangent = vec3( tangent.xyz );
#endif`,cT=`float G_BlinnPhong_Implicit( ) {
	return 0.25;
}
float D_BlinnPhong( const in float shininess, const in float dotNH ) {
	return RECIPROCAL_PI * ( shininess * 0.5 + 1.0 ) * pow( dotNH, shininess );
}
vec3 BRDF_BlinnPhong( const in vec3 lightDir, const in vec3 viewDir, const in vec3 normal, const in vec3 specularColor, const in float shininess ) {
	vec3 halfDir = normalize( lightDir + viewDir );
	float dotNH = saturate( dot( normal, halfDir ) );
	float dotVH = saturate( dot( viewDir, halfDir ) );
	vec3 F = F_Schlick( specularColor, 1.0, dotVH );
	float G = G_BlinnPhong_Implicit( );
	float D = D_BlinnPhong( shininess, dotNH );
	return F * ( G * D );
} // validated`,dT=`#ifdef USE_IRIDESCENCE
	const mat3 XYZ_TO_REC709 = mat3(
		 3.2404542, -0.9692660,  0.0556434,
		-1.5371385,  1.8760108, -0.2040259,
		-0.4985314,  0.0415560,  1.0572252
	);
	vec3 Fresnel0ToIor( vec3 fresnel0 ) {
		vec3 sqrtF0 = sqrt( fresnel0 );
		return ( vec3( 1.0 ) + sqrtF0 ) / ( vec3( 1.0 ) - sqrtF0 );
	}
	vec3 IorToFresnel0( vec3 transmittedIor, float incidentIor ) {
		return pow2( ( transmittedIor - vec3( incidentIor ) ) / ( transmittedIor + vec3( incidentIor ) ) );
	}
	float IorToFresnel0( float transmittedIor, float incidentIor ) {
		return pow2( ( transmittedIor - incidentIor ) / ( transmittedIor + incidentIor ));
	}
	vec3 evalSensitivity( float OPD, vec3 shift ) {
		float phase = 2.0 * PI * OPD * 1.0e-9;
		vec3 val = vec3( 5.4856e-13, 4.4201e-13, 5.2481e-13 );
		vec3 pos = vec3( 1.6810e+06, 1.7953e+06, 2.2084e+06 );
		vec3 var = vec3( 4.3278e+09, 9.3046e+09, 6.6121e+09 );
		vec3 xyz = val * sqrt( 2.0 * PI * var ) * cos( pos * phase + shift ) * exp( - pow2( phase ) * var );
		xyz.x += 9.7470e-14 * sqrt( 2.0 * PI * 4.5282e+09 ) * cos( 2.2399e+06 * phase + shift[ 0 ] ) * exp( - 4.5282e+09 * pow2( phase ) );
		xyz /= 1.0685e-7;
		vec3 rgb = XYZ_TO_REC709 * xyz;
		return rgb;
	}
	vec3 evalIridescence( float outsideIOR, float eta2, float cosTheta1, float thinFilmThickness, vec3 baseF0 ) {
		vec3 I;
		float iridescenceIOR = mix( outsideIOR, eta2, smoothstep( 0.0, 0.03, thinFilmThickness ) );
		float sinTheta2Sq = pow2( outsideIOR / iridescenceIOR ) * ( 1.0 - pow2( cosTheta1 ) );
		float cosTheta2Sq = 1.0 - sinTheta2Sq;
		if ( cosTheta2Sq < 0.0 ) {
			return vec3( 1.0 );
		}
		float cosTheta2 = sqrt( cosTheta2Sq );
		float R0 = IorToFresnel0( iridescenceIOR, outsideIOR );
		float R12 = F_Schlick( R0, 1.0, cosTheta1 );
		float T121 = 1.0 - R12;
		float phi12 = 0.0;
		if ( iridescenceIOR < outsideIOR ) phi12 = PI;
		float phi21 = PI - phi12;
		vec3 baseIOR = Fresnel0ToIor( clamp( baseF0, 0.0, 0.9999 ) );		vec3 R1 = IorToFresnel0( baseIOR, iridescenceIOR );
		vec3 R23 = F_Schlick( R1, 1.0, cosTheta2 );
		vec3 phi23 = vec3( 0.0 );
		if ( baseIOR[ 0 ] < iridescenceIOR ) phi23[ 0 ] = PI;
		if ( baseIOR[ 1 ] < iridescenceIOR ) phi23[ 1 ] = PI;
		if ( baseIOR[ 2 ] < iridescenceIOR ) phi23[ 2 ] = PI;
		float OPD = 2.0 * iridescenceIOR * thinFilmThickness * cosTheta2;
		vec3 phi = vec3( phi21 ) + phi23;
		vec3 R123 = clamp( R12 * R23, 1e-5, 0.9999 );
		vec3 r123 = sqrt( R123 );
		vec3 Rs = pow2( T121 ) * R23 / ( vec3( 1.0 ) - R123 );
		vec3 C0 = R12 + Rs;
		I = C0;
		vec3 Cm = Rs - T121;
		for ( int m = 1; m <= 2; ++ m ) {
			Cm *= r123;
			vec3 Sm = 2.0 * evalSensitivity( float( m ) * OPD, float( m ) * phi );
			I += Cm * Sm;
		}
		return max( I, vec3( 0.0 ) );
	}
#endif`,fT=`#ifdef USE_BUMPMAP
	uniform sampler2D bumpMap;
	uniform float bumpScale;
	vec2 dHdxy_fwd() {
		vec2 dSTdx = dFdx( vBumpMapUv );
		vec2 dSTdy = dFdy( vBumpMapUv );
		float Hll = bumpScale * texture2D( bumpMap, vBumpMapUv ).x;
		float dBx = bumpScale * texture2D( bumpMap, vBumpMapUv + dSTdx ).x - Hll;
		float dBy = bumpScale * texture2D( bumpMap, vBumpMapUv + dSTdy ).x - Hll;
		return vec2( dBx, dBy );
	}
	vec3 perturbNormalArb( vec3 surf_pos, vec3 surf_norm, vec2 dHdxy, float faceDirection ) {
		vec3 vSigmaX = normalize( dFdx( surf_pos.xyz ) );
		vec3 vSigmaY = normalize( dFdy( surf_pos.xyz ) );
		vec3 vN = surf_norm;
		vec3 R1 = cross( vSigmaY, vN );
		vec3 R2 = cross( vN, vSigmaX );
		float fDet = dot( vSigmaX, R1 ) * faceDirection;
		vec3 vGrad = sign( fDet ) * ( dHdxy.x * R1 + dHdxy.y * R2 );
		return normalize( abs( fDet ) * surf_norm - vGrad );
	}
#endif`,hT=`#if NUM_CLIPPING_PLANES > 0
	vec4 plane;
	#ifdef ALPHA_TO_COVERAGE
		float distanceToPlane, distanceGradient;
		float clipOpacity = 1.0;
		#pragma unroll_loop_start
		for ( int i = 0; i < UNION_CLIPPING_PLANES; i ++ ) {
			plane = clippingPlanes[ i ];
			distanceToPlane = - dot( vClipPosition, plane.xyz ) + plane.w;
			distanceGradient = fwidth( distanceToPlane ) / 2.0;
			clipOpacity *= smoothstep( - distanceGradient, distanceGradient, distanceToPlane );
			if ( clipOpacity == 0.0 ) discard;
		}
		#pragma unroll_loop_end
		#if UNION_CLIPPING_PLANES < NUM_CLIPPING_PLANES
			float unionClipOpacity = 1.0;
			#pragma unroll_loop_start
			for ( int i = UNION_CLIPPING_PLANES; i < NUM_CLIPPING_PLANES; i ++ ) {
				plane = clippingPlanes[ i ];
				distanceToPlane = - dot( vClipPosition, plane.xyz ) + plane.w;
				distanceGradient = fwidth( distanceToPlane ) / 2.0;
				unionClipOpacity *= 1.0 - smoothstep( - distanceGradient, distanceGradient, distanceToPlane );
			}
			#pragma unroll_loop_end
			clipOpacity *= 1.0 - unionClipOpacity;
		#endif
		diffuseColor.a *= clipOpacity;
		if ( diffuseColor.a == 0.0 ) discard;
	#else
		#pragma unroll_loop_start
		for ( int i = 0; i < UNION_CLIPPING_PLANES; i ++ ) {
			plane = clippingPlanes[ i ];
			if ( dot( vClipPosition, plane.xyz ) > plane.w ) discard;
		}
		#pragma unroll_loop_end
		#if UNION_CLIPPING_PLANES < NUM_CLIPPING_PLANES
			bool clipped = true;
			#pragma unroll_loop_start
			for ( int i = UNION_CLIPPING_PLANES; i < NUM_CLIPPING_PLANES; i ++ ) {
				plane = clippingPlanes[ i ];
				clipped = ( dot( vClipPosition, plane.xyz ) > plane.w ) && clipped;
			}
			#pragma unroll_loop_end
			if ( clipped ) discard;
		#endif
	#endif
#endif`,pT=`#if NUM_CLIPPING_PLANES > 0
	varying vec3 vClipPosition;
	uniform vec4 clippingPlanes[ NUM_CLIPPING_PLANES ];
#endif`,mT=`#if NUM_CLIPPING_PLANES > 0
	varying vec3 vClipPosition;
#endif`,gT=`#if NUM_CLIPPING_PLANES > 0
	vClipPosition = - mvPosition.xyz;
#endif`,xT=`#if defined( USE_COLOR ) || defined( USE_COLOR_ALPHA )
	diffuseColor *= vColor;
#endif`,yT=`#if defined( USE_COLOR ) || defined( USE_COLOR_ALPHA )
	varying vec4 vColor;
#endif`,_T=`#if defined( USE_COLOR ) || defined( USE_COLOR_ALPHA ) || defined( USE_INSTANCING_COLOR ) || defined( USE_BATCHING_COLOR )
	varying vec4 vColor;
#endif`,ST=`#if defined( USE_COLOR ) || defined( USE_COLOR_ALPHA ) || defined( USE_INSTANCING_COLOR ) || defined( USE_BATCHING_COLOR )
	vColor = vec4( 1.0 );
#endif
#ifdef USE_COLOR_ALPHA
	vColor *= color;
#elif defined( USE_COLOR )
	vColor.rgb *= color;
#endif
#ifdef USE_INSTANCING_COLOR
	vColor.rgb *= instanceColor.rgb;
#endif
#ifdef USE_BATCHING_COLOR
	vColor *= getBatchingColor( getIndirectIndex( gl_DrawID ) );
#endif`,vT=`#define PI 3.141592653589793
#define PI2 6.283185307179586
#define PI_HALF 1.5707963267948966
#define RECIPROCAL_PI 0.3183098861837907
#define RECIPROCAL_PI2 0.15915494309189535
#define EPSILON 1e-6
#ifndef saturate
#define saturate( a ) clamp( a, 0.0, 1.0 )
#endif
#define whiteComplement( a ) ( 1.0 - saturate( a ) )
float pow2( const in float x ) { return x*x; }
vec3 pow2( const in vec3 x ) { return x*x; }
float pow3( const in float x ) { return x*x*x; }
float pow4( const in float x ) { float x2 = x*x; return x2*x2; }
float max3( const in vec3 v ) { return max( max( v.x, v.y ), v.z ); }
float average( const in vec3 v ) { return dot( v, vec3( 0.3333333 ) ); }
highp float rand( const in vec2 uv ) {
	const highp float a = 12.9898, b = 78.233, c = 43758.5453;
	highp float dt = dot( uv.xy, vec2( a,b ) ), sn = mod( dt, PI );
	return fract( sin( sn ) * c );
}
#ifdef HIGH_PRECISION
	float precisionSafeLength( vec3 v ) { return length( v ); }
#else
	float precisionSafeLength( vec3 v ) {
		float maxComponent = max3( abs( v ) );
		return length( v / maxComponent ) * maxComponent;
	}
#endif
struct IncidentLight {
	vec3 color;
	vec3 direction;
	bool visible;
};
struct ReflectedLight {
	vec3 directDiffuse;
	vec3 directSpecular;
	vec3 indirectDiffuse;
	vec3 indirectSpecular;
};
#ifdef USE_ALPHAHASH
	varying vec3 vPosition;
#endif
vec3 transformDirection( in vec3 dir, in mat4 matrix ) {
	return normalize( ( matrix * vec4( dir, 0.0 ) ).xyz );
}
#define inverseTransformDirection transformDirectionByInverseViewMatrix
vec3 transformNormalByInverseViewMatrix( in vec3 normal, in mat4 viewMatrix ) {
	return normalize( ( vec4( normal, 0.0 ) * viewMatrix ).xyz );
}
vec3 transformDirectionByInverseViewMatrix( in vec3 dir, in mat4 viewMatrix ) {
	return normalize( ( vec4( dir, 0.0 ) * viewMatrix ).xyz );
}
bool isPerspectiveMatrix( mat4 m ) {
	return m[ 2 ][ 3 ] == - 1.0;
}
vec2 equirectUv( in vec3 dir ) {
	float u = atan( dir.z, dir.x ) * RECIPROCAL_PI2 + 0.5;
	float v = asin( clamp( dir.y, - 1.0, 1.0 ) ) * RECIPROCAL_PI + 0.5;
	return vec2( u, v );
}
vec3 BRDF_Lambert( const in vec3 diffuseColor ) {
	return RECIPROCAL_PI * diffuseColor;
}
vec3 F_Schlick( const in vec3 f0, const in float f90, const in float dotVH ) {
	float fresnel = exp2( ( - 5.55473 * dotVH - 6.98316 ) * dotVH );
	return f0 * ( 1.0 - fresnel ) + ( f90 * fresnel );
}
float F_Schlick( const in float f0, const in float f90, const in float dotVH ) {
	float fresnel = exp2( ( - 5.55473 * dotVH - 6.98316 ) * dotVH );
	return f0 * ( 1.0 - fresnel ) + ( f90 * fresnel );
} // validated`,bT=`vec3 transformedNormal = objectNormal;
#ifdef USE_TANGENT
	vec3 transformedTangent = objectTangent;
#endif
#ifdef USE_BATCHING
	mat3 bm = mat3( batchingMatrix );
	transformedNormal /= vec3( dot( bm[ 0 ], bm[ 0 ] ), dot( bm[ 1 ], bm[ 1 ] ), dot( bm[ 2 ], bm[ 2 ] ) );
	transformedNormal = bm * transformedNormal;
	#ifdef USE_TANGENT
		transformedTangent = bm * transformedTangent;
	#endif
#endif
#ifdef USE_INSTANCING
	mat3 im = mat3( instanceMatrix );
	transformedNormal /= vec3( dot( im[ 0 ], im[ 0 ] ), dot( im[ 1 ], im[ 1 ] ), dot( im[ 2 ], im[ 2 ] ) );
	transformedNormal = im * transformedNormal;
	#ifdef USE_TANGENT
		transformedTangent = im * transformedTangent;
	#endif
#endif
transformedNormal = normalMatrix * transformedNormal;
#ifdef FLIP_SIDED
	transformedNormal = - transformedNormal;
#endif
#ifdef USE_TANGENT
	transformedTangent = ( modelViewMatrix * vec4( transformedTangent, 0.0 ) ).xyz;
#endif`,MT=`#ifdef USE_DISPLACEMENTMAP
	uniform sampler2D displacementMap;
	uniform float displacementScale;
	uniform float displacementBias;
#endif`,LT=`#ifdef USE_DISPLACEMENTMAP
	transformed += normalize( objectNormal ) * ( texture2D( displacementMap, vDisplacementMapUv ).x * displacementScale + displacementBias );
#endif`,wT=`#ifdef USE_EMISSIVEMAP
	vec4 emissiveColor = texture2D( emissiveMap, vEmissiveMapUv );
	#ifdef DECODE_VIDEO_TEXTURE_EMISSIVE
		emissiveColor = sRGBTransferEOTF( emissiveColor );
	#endif
	totalEmissiveRadiance *= emissiveColor.rgb;
#endif`,IT=`#ifdef USE_EMISSIVEMAP
	uniform sampler2D emissiveMap;
#endif`,AT="gl_FragColor = linearToOutputTexel( gl_FragColor );",ET=`vec4 LinearTransferOETF( in vec4 value ) {
	return value;
}
vec4 sRGBTransferEOTF( in vec4 value ) {
	return vec4( mix( pow( value.rgb * 0.9478672986 + vec3( 0.0521327014 ), vec3( 2.4 ) ), value.rgb * 0.0773993808, vec3( lessThanEqual( value.rgb, vec3( 0.04045 ) ) ) ), value.a );
}
vec4 sRGBTransferOETF( in vec4 value ) {
	return vec4( mix( pow( value.rgb, vec3( 0.41666 ) ) * 1.055 - vec3( 0.055 ), value.rgb * 12.92, vec3( lessThanEqual( value.rgb, vec3( 0.0031308 ) ) ) ), value.a );
}`,CT=`#ifdef USE_ENVMAP
	#ifdef ENV_WORLDPOS
		vec3 cameraToFrag;
		if ( isOrthographic ) {
			cameraToFrag = normalize( vec3( - viewMatrix[ 0 ][ 2 ], - viewMatrix[ 1 ][ 2 ], - viewMatrix[ 2 ][ 2 ] ) );
		} else {
			cameraToFrag = normalize( vWorldPosition - cameraPosition );
		}
		vec3 worldNormal = transformNormalByInverseViewMatrix( normal, viewMatrix );
		#ifdef ENVMAP_MODE_REFLECTION
			vec3 reflectVec = reflect( cameraToFrag, worldNormal );
		#else
			vec3 reflectVec = refract( cameraToFrag, worldNormal, refractionRatio );
		#endif
	#else
		vec3 reflectVec = vReflect;
	#endif
	#ifdef ENVMAP_TYPE_CUBE
		vec4 envColor = textureCube( envMap, envMapRotation * reflectVec );
		#ifdef ENVMAP_BLENDING_MULTIPLY
			outgoingLight = mix( outgoingLight, outgoingLight * envColor.xyz, specularStrength * reflectivity );
		#elif defined( ENVMAP_BLENDING_MIX )
			outgoingLight = mix( outgoingLight, envColor.xyz, specularStrength * reflectivity );
		#elif defined( ENVMAP_BLENDING_ADD )
			outgoingLight += envColor.xyz * specularStrength * reflectivity;
		#endif
	#endif
#endif`,TT=`#ifdef USE_ENVMAP
	uniform float envMapIntensity;
	uniform mat3 envMapRotation;
	uniform samplerCube envMap;
	#ifdef ENVMAP_TYPE_PMREM
		float roughnessToMip( const in float roughness ) {
			float r = clamp( roughness, 0.0, 1.0 );
			return ENVMAP_MAX_LOD * r * ( 2.0 - r );
		}
	#endif
#endif`,RT=`#ifdef USE_ENVMAP
	uniform float reflectivity;
	#if defined( USE_BUMPMAP ) || defined( USE_NORMALMAP ) || defined( PHONG ) || defined( LAMBERT )
		#define ENV_WORLDPOS
	#endif
	#ifdef ENV_WORLDPOS
		varying vec3 vWorldPosition;
		uniform float refractionRatio;
	#else
		varying vec3 vReflect;
	#endif
#endif`,PT=`#ifdef USE_ENVMAP
	#if defined( USE_BUMPMAP ) || defined( USE_NORMALMAP ) || defined( PHONG ) || defined( LAMBERT )
		#define ENV_WORLDPOS
	#endif
	#ifdef ENV_WORLDPOS
		
		varying vec3 vWorldPosition;
	#else
		varying vec3 vReflect;
		uniform float refractionRatio;
	#endif
#endif`,DT=`#ifdef USE_ENVMAP
	#ifdef ENV_WORLDPOS
		vWorldPosition = worldPosition.xyz;
	#else
		vec3 cameraToVertex;
		if ( isOrthographic ) {
			cameraToVertex = normalize( vec3( - viewMatrix[ 0 ][ 2 ], - viewMatrix[ 1 ][ 2 ], - viewMatrix[ 2 ][ 2 ] ) );
		} else {
			cameraToVertex = normalize( worldPosition.xyz - cameraPosition );
		}
		vec3 worldNormal = transformNormalByInverseViewMatrix( transformedNormal, viewMatrix );
		#ifdef ENVMAP_MODE_REFLECTION
			vReflect = reflect( cameraToVertex, worldNormal );
		#else
			vReflect = refract( cameraToVertex, worldNormal, refractionRatio );
		#endif
	#endif
#endif`,NT=`#ifdef USE_FOG
	vFogDepth = - mvPosition.z;
#endif`,FT=`#ifdef USE_FOG
	varying float vFogDepth;
#endif`,OT=`#ifdef USE_FOG
	#ifdef FOG_EXP2
		float fogFactor = 1.0 - exp( - fogDensity * fogDensity * vFogDepth * vFogDepth );
	#else
		float fogFactor = smoothstep( fogNear, fogFar, vFogDepth );
	#endif
	gl_FragColor.rgb = mix( gl_FragColor.rgb, fogColor, fogFactor );
#endif`,BT=`#ifdef USE_FOG
	uniform vec3 fogColor;
	varying float vFogDepth;
	#ifdef FOG_EXP2
		uniform float fogDensity;
	#else
		uniform float fogNear;
		uniform float fogFar;
	#endif
#endif`,UT=`#ifdef USE_GRADIENTMAP
	uniform sampler2D gradientMap;
#endif
vec3 getGradientIrradiance( vec3 normal, vec3 lightDirection ) {
	float dotNL = dot( normal, lightDirection );
	vec2 coord = vec2( dotNL * 0.5 + 0.5, 0.0 );
	#ifdef USE_GRADIENTMAP
		return vec3( textureLod( gradientMap, coord, 0.0 ).r );
	#else
		vec2 fw = fwidth( coord ) * 0.5;
		return mix( vec3( 0.7 ), vec3( 1.0 ), smoothstep( 0.7 - fw.x, 0.7 + fw.x, coord.x ) );
	#endif
}`,kT=`#ifdef USE_LIGHTMAP
	uniform sampler2D lightMap;
	uniform float lightMapIntensity;
#endif`,GT=`LambertMaterial material;
material.diffuseColor = diffuseColor.rgb;
material.specularStrength = specularStrength;`,zT=`varying vec3 vViewPosition;
struct LambertMaterial {
	vec3 diffuseColor;
	float specularStrength;
};
void RE_Direct_Lambert( const in IncidentLight directLight, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in LambertMaterial material, inout ReflectedLight reflectedLight ) {
	float dotNL = saturate( dot( geometryNormal, directLight.direction ) );
	vec3 irradiance = dotNL * directLight.color;
	reflectedLight.directDiffuse += irradiance * BRDF_Lambert( material.diffuseColor );
}
void RE_IndirectDiffuse_Lambert( const in vec3 irradiance, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in LambertMaterial material, inout ReflectedLight reflectedLight ) {
	reflectedLight.indirectDiffuse += irradiance * BRDF_Lambert( material.diffuseColor );
}
#define RE_Direct				RE_Direct_Lambert
#define RE_IndirectDiffuse		RE_IndirectDiffuse_Lambert`,VT=`uniform bool receiveShadow;
uniform vec3 ambientLightColor;
vec3 getAmbientLightIrradiance( const in vec3 ambientLightColor ) {
	vec3 irradiance = ambientLightColor;
	return irradiance;
}
float getDistanceAttenuation( const in float lightDistance, const in float cutoffDistance, const in float decayExponent ) {
	float distanceFalloff = 1.0 / max( pow( lightDistance, decayExponent ), 0.01 );
	if ( cutoffDistance > 0.0 ) {
		distanceFalloff *= pow2( saturate( 1.0 - pow4( lightDistance / cutoffDistance ) ) );
	}
	return distanceFalloff;
}
float getSpotAttenuation( const in float coneCosine, const in float penumbraCosine, const in float angleCosine ) {
	return smoothstep( coneCosine, penumbraCosine, angleCosine );
}
#if NUM_SUN_LIGHTS > 0
	struct SunLight {
		vec3 direction;
		vec3 color;
	};
	uniform SunLight sunLights[ NUM_SUN_LIGHTS ];
	void getSunLightInfo( const in SunLight sunLight, out IncidentLight light ) {
		light.color = sunLight.color;
		light.direction = sunLight.direction;
		light.visible = true;
	}
#endif
#if NUM_DIR_LIGHTS > 0
	struct DirectionalLight {
		vec3 direction;
		vec3 color;
	};
	uniform DirectionalLight directionalLights[ NUM_DIR_LIGHTS ];
	void getDirectionalLightInfo( const in DirectionalLight directionalLight, out IncidentLight light ) {
		light.color = directionalLight.color;
		light.direction = directionalLight.direction;
		light.visible = true;
	}
#endif
#if NUM_POINT_LIGHTS > 0
	struct PointLight {
		vec3 position;
		vec3 color;
		float distance;
		float decay;
	};
	uniform PointLight pointLights[ NUM_POINT_LIGHTS ];
	void getPointLightInfo( const in PointLight pointLight, const in vec3 geometryPosition, out IncidentLight light ) {
		vec3 lVector = pointLight.position - geometryPosition;
		light.direction = normalize( lVector );
		float lightDistance = length( lVector );
		light.color = pointLight.color;
		light.color *= getDistanceAttenuation( lightDistance, pointLight.distance, pointLight.decay );
		light.visible = ( light.color != vec3( 0.0 ) );
	}
#endif
#if NUM_SPOT_LIGHTS > 0
	struct SpotLight {
		vec3 position;
		vec3 direction;
		vec3 color;
		float distance;
		float decay;
		float coneCos;
		float penumbraCos;
	};
	uniform SpotLight spotLights[ NUM_SPOT_LIGHTS ];
	void getSpotLightInfo( const in SpotLight spotLight, const in vec3 geometryPosition, out IncidentLight light ) {
		vec3 lVector = spotLight.position - geometryPosition;
		light.direction = normalize( lVector );
		float angleCos = dot( light.direction, spotLight.direction );
		float spotAttenuation = getSpotAttenuation( spotLight.coneCos, spotLight.penumbraCos, angleCos );
		if ( spotAttenuation > 0.0 ) {
			float lightDistance = length( lVector );
			light.color = spotLight.color * spotAttenuation;
			light.color *= getDistanceAttenuation( lightDistance, spotLight.distance, spotLight.decay );
			light.visible = ( light.color != vec3( 0.0 ) );
		} else {
			light.color = vec3( 0.0 );
			light.visible = false;
		}
	}
#endif
#if NUM_RECT_AREA_LIGHTS > 0
	struct RectAreaLight {
		vec3 color;
		vec3 position;
		vec3 halfWidth;
		vec3 halfHeight;
	};
	uniform sampler2D ltc_1;	uniform sampler2D ltc_2;
	uniform RectAreaLight rectAreaLights[ NUM_RECT_AREA_LIGHTS ];
#endif
#if NUM_HEMI_LIGHTS > 0
	struct HemisphereLight {
		vec3 direction;
		vec3 skyColor;
		vec3 groundColor;
	};
	uniform HemisphereLight hemisphereLights[ NUM_HEMI_LIGHTS ];
	vec3 getHemisphereLightIrradiance( const in HemisphereLight hemiLight, const in vec3 normal ) {
		float dotNL = dot( normal, hemiLight.direction );
		float hemiDiffuseWeight = 0.5 * dotNL + 0.5;
		vec3 irradiance = mix( hemiLight.groundColor, hemiLight.skyColor, hemiDiffuseWeight );
		return irradiance;
	}
	vec3 getHemisphereLightRadiance( const in HemisphereLight hemiLight, const in vec3 radianceVec, const in float roughness ) {
		float alpha = pow2( roughness );
		float t = 2.0 * alpha / ( 1.0 + alpha );
		float dotRL = dot( radianceVec, hemiLight.direction );
		float pixelHalfWidth = 0.5 * length( vec2( dFdx( dotRL ), dFdy( dotRL ) ) );
		float lobeWidth2 = pow2( t ) * ( 1.0 - pow2( dotRL ) );
		float upper = sqrt( pow2( dotRL + pixelHalfWidth ) + lobeWidth2 );
		float lower = sqrt( pow2( dotRL - pixelHalfWidth ) + lobeWidth2 );
		float hemiSpecularWeight = saturate( dotRL / max( upper + lower, 2e-4 ) + 0.5 );
		return mix( hemiLight.groundColor, hemiLight.skyColor, hemiSpecularWeight ) * RECIPROCAL_PI;
	}
#endif
vec3 getIndirectLightRadiance( const in vec3 lookupVec, const in vec3 lookupNormal, const in float roughness ) {
	vec3 radiance = getAmbientLightIrradiance( ambientLightColor ) * RECIPROCAL_PI;
	#if ( NUM_HEMI_LIGHTS > 0 )
		vec3 radianceVec = normalize( mix( lookupVec, lookupNormal, pow4( roughness ) ) );
		#pragma unroll_loop_start
		for ( int i = 0; i < NUM_HEMI_LIGHTS; i ++ ) {
			radiance += getHemisphereLightRadiance( hemisphereLights[ i ], radianceVec, roughness );
		}
		#pragma unroll_loop_end
	#endif
	return radiance;
}
#include <lightprobes_pars_fragment>`,HT=`#ifdef USE_ANISOTROPY
	vec3 getAnisotropyBentNormal( const in vec3 viewDir, const in vec3 normal, const in float roughness, const in vec3 bitangent, const in float anisotropy ) {
		vec3 bentNormal = cross( bitangent, viewDir );
		bentNormal = normalize( cross( bentNormal, bitangent ) );
		return normalize( mix( bentNormal, normal, pow2( pow2( 1.0 - anisotropy * ( 1.0 - roughness ) ) ) ) );
	}
#endif
#ifdef USE_ENVMAP
	vec3 getIBLIrradiance( const in vec3 normal ) {
		#ifdef ENVMAP_TYPE_PMREM
			vec3 worldNormal = transformNormalByInverseViewMatrix( normal, viewMatrix );
			vec4 envMapColor = textureLod( envMap, envMapRotation * worldNormal, ENVMAP_MAX_LOD );
			return PI * envMapColor.rgb * envMapIntensity;
		#else
			return vec3( 0.0 );
		#endif
	}
	vec3 getIBLRadiance( const in vec3 viewDir, const in vec3 normal, const in float roughness ) {
		#ifdef ENVMAP_TYPE_PMREM
			vec3 reflectVec = reflect( - viewDir, normal );
			reflectVec = normalize( mix( reflectVec, normal, pow4( roughness ) ) );
			reflectVec = transformDirectionByInverseViewMatrix( reflectVec, viewMatrix );
			vec4 envMapColor = textureLod( envMap, envMapRotation * reflectVec, roughnessToMip( roughness ) );
			return envMapColor.rgb * envMapIntensity;
		#else
			return vec3( 0.0 );
		#endif
	}
	#ifdef USE_RETROREFLECTION
		vec3 getIBLRetroRadiance( const in vec3 viewDir, const in vec3 normal, const in float roughness ) {
			#ifdef ENVMAP_TYPE_PMREM
				vec3 retroVec = normalize( mix( viewDir, normal, pow4( roughness ) ) );
				retroVec = transformDirectionByInverseViewMatrix( retroVec, viewMatrix );
				vec4 envMapColor = textureLod( envMap, envMapRotation * retroVec, roughnessToMip( roughness ) );
				return envMapColor.rgb * envMapIntensity;
			#else
				return vec3( 0.0 );
			#endif
		}
	#endif
	#ifdef USE_ANISOTROPY
		vec3 getIBLAnisotropyRadiance( const in vec3 viewDir, const in vec3 normal, const in float roughness, const in vec3 bitangent, const in float anisotropy ) {
			#ifdef ENVMAP_TYPE_PMREM
				return getIBLRadiance( viewDir, getAnisotropyBentNormal( viewDir, normal, roughness, bitangent, anisotropy ), roughness );
			#else
				return vec3( 0.0 );
			#endif
		}
		#ifdef USE_RETROREFLECTION
			vec3 getIBLAnisotropyRetroRadiance( const in vec3 viewDir, const in vec3 normal, const in float roughness, const in vec3 bitangent, const in float anisotropy ) {
				#ifdef ENVMAP_TYPE_PMREM
					return getIBLRetroRadiance( viewDir, getAnisotropyBentNormal( viewDir, normal, roughness, bitangent, anisotropy ), roughness );
				#else
					return vec3( 0.0 );
				#endif
			}
		#endif
	#endif
#endif`,WT=`ToonMaterial material;
material.diffuseColor = diffuseColor.rgb;`,qT=`varying vec3 vViewPosition;
struct ToonMaterial {
	vec3 diffuseColor;
};
void RE_Direct_Toon( const in IncidentLight directLight, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in ToonMaterial material, inout ReflectedLight reflectedLight ) {
	vec3 irradiance = getGradientIrradiance( geometryNormal, directLight.direction ) * directLight.color;
	reflectedLight.directDiffuse += irradiance * BRDF_Lambert( material.diffuseColor );
}
void RE_IndirectDiffuse_Toon( const in vec3 irradiance, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in ToonMaterial material, inout ReflectedLight reflectedLight ) {
	reflectedLight.indirectDiffuse += irradiance * BRDF_Lambert( material.diffuseColor );
}
#define RE_Direct				RE_Direct_Toon
#define RE_IndirectDiffuse		RE_IndirectDiffuse_Toon`,XT=`BlinnPhongMaterial material;
material.diffuseColor = diffuseColor.rgb;
material.specularColor = specular;
material.specularShininess = shininess;
material.specularStrength = specularStrength;`,YT=`varying vec3 vViewPosition;
struct BlinnPhongMaterial {
	vec3 diffuseColor;
	vec3 specularColor;
	float specularShininess;
	float specularStrength;
};
void RE_Direct_BlinnPhong( const in IncidentLight directLight, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in BlinnPhongMaterial material, inout ReflectedLight reflectedLight ) {
	float dotNL = saturate( dot( geometryNormal, directLight.direction ) );
	vec3 irradiance = dotNL * directLight.color;
	reflectedLight.directDiffuse += irradiance * BRDF_Lambert( material.diffuseColor );
	reflectedLight.directSpecular += irradiance * BRDF_BlinnPhong( directLight.direction, geometryViewDir, geometryNormal, material.specularColor, material.specularShininess ) * material.specularStrength;
}
void RE_IndirectDiffuse_BlinnPhong( const in vec3 irradiance, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in BlinnPhongMaterial material, inout ReflectedLight reflectedLight ) {
	reflectedLight.indirectDiffuse += irradiance * BRDF_Lambert( material.diffuseColor );
}
#define RE_Direct				RE_Direct_BlinnPhong
#define RE_IndirectDiffuse		RE_IndirectDiffuse_BlinnPhong`,ZT=`PhysicalMaterial material;
material.diffuseColor = diffuseColor.rgb;
material.diffuseContribution = diffuseColor.rgb * ( 1.0 - metalnessFactor );
material.metalness = metalnessFactor;
vec3 dxy = max( abs( dFdx( nonPerturbedNormal ) ), abs( dFdy( nonPerturbedNormal ) ) );
float geometryRoughness = max( max( dxy.x, dxy.y ), dxy.z );
material.roughness = max( roughnessFactor, 0.045 );
material.roughness += geometryRoughness;
material.roughness = min( material.roughness, 1.0 );
#ifdef USE_DIFFUSE_ROUGHNESS
	float diffuseRoughnessFactor = diffuseRoughness;
	#ifdef USE_DIFFUSE_ROUGHNESSMAP
		diffuseRoughnessFactor *= texture2D( diffuseRoughnessMap, vDiffuseRoughnessMapUv ).r;
	#endif
	material.diffuseRoughness = saturate( diffuseRoughnessFactor );
#endif
#ifdef IOR
	material.ior = ior;
	#ifdef USE_SPECULAR
		float specularIntensityFactor = specularIntensity;
		vec3 specularColorFactor = specularColor;
		#ifdef USE_SPECULAR_COLORMAP
			specularColorFactor *= texture2D( specularColorMap, vSpecularColorMapUv ).rgb;
		#endif
		#ifdef USE_SPECULAR_INTENSITYMAP
			specularIntensityFactor *= texture2D( specularIntensityMap, vSpecularIntensityMapUv ).a;
		#endif
		material.specularF90 = mix( specularIntensityFactor, 1.0, metalnessFactor );
	#else
		float specularIntensityFactor = 1.0;
		vec3 specularColorFactor = vec3( 1.0 );
		material.specularF90 = 1.0;
	#endif
	material.specularColor = min( pow2( ( material.ior - 1.0 ) / ( material.ior + 1.0 ) ) * specularColorFactor, vec3( 1.0 ) ) * specularIntensityFactor;
	material.specularColorBlended = mix( material.specularColor, diffuseColor.rgb, metalnessFactor );
#else
	material.specularColor = vec3( 0.04 );
	material.specularColorBlended = mix( material.specularColor, diffuseColor.rgb, metalnessFactor );
	material.specularF90 = 1.0;
#endif
#ifdef USE_CLEARCOAT
	material.clearcoat = clearcoat;
	material.clearcoatRoughness = clearcoatRoughness;
	material.clearcoatF0 = vec3( 0.04 );
	material.clearcoatF90 = 1.0;
	#ifdef USE_CLEARCOATMAP
		material.clearcoat *= texture2D( clearcoatMap, vClearcoatMapUv ).x;
	#endif
	#ifdef USE_CLEARCOAT_ROUGHNESSMAP
		material.clearcoatRoughness *= texture2D( clearcoatRoughnessMap, vClearcoatRoughnessMapUv ).y;
	#endif
	material.clearcoat = saturate( material.clearcoat );	material.clearcoatRoughness = max( material.clearcoatRoughness, 0.045 );
	material.clearcoatRoughness += geometryRoughness;
	material.clearcoatRoughness = min( material.clearcoatRoughness, 1.0 );
#endif
#ifdef USE_DISPERSION
	material.dispersion = dispersion;
#endif
#ifdef USE_RETROREFLECTION
	material.retroreflectivity = retroreflectivity;
#endif
#ifdef USE_IRIDESCENCE
	material.iridescence = iridescence;
	material.iridescenceIOR = iridescenceIOR;
	#ifdef USE_IRIDESCENCEMAP
		material.iridescence *= texture2D( iridescenceMap, vIridescenceMapUv ).r;
	#endif
	#ifdef USE_IRIDESCENCE_THICKNESSMAP
		material.iridescenceThickness = (iridescenceThicknessMaximum - iridescenceThicknessMinimum) * texture2D( iridescenceThicknessMap, vIridescenceThicknessMapUv ).g + iridescenceThicknessMinimum;
	#else
		material.iridescenceThickness = iridescenceThicknessMaximum;
	#endif
#endif
#ifdef USE_SHEEN
	material.sheenColor = sheenColor;
	#ifdef USE_SHEEN_COLORMAP
		material.sheenColor *= texture2D( sheenColorMap, vSheenColorMapUv ).rgb;
	#endif
	material.sheenRoughness = clamp( sheenRoughness, 0.0001, 1.0 );
	#ifdef USE_SHEEN_ROUGHNESSMAP
		material.sheenRoughness *= texture2D( sheenRoughnessMap, vSheenRoughnessMapUv ).a;
	#endif
#endif
#ifdef USE_ANISOTROPY
	#ifdef USE_ANISOTROPYMAP
		mat2 anisotropyMat = mat2( anisotropyVector.x, anisotropyVector.y, - anisotropyVector.y, anisotropyVector.x );
		vec3 anisotropyPolar = texture2D( anisotropyMap, vAnisotropyMapUv ).rgb;
		vec2 anisotropyV = anisotropyMat * normalize( 2.0 * anisotropyPolar.rg - vec2( 1.0 ) ) * anisotropyPolar.b;
	#else
		vec2 anisotropyV = anisotropyVector;
	#endif
	material.anisotropy = length( anisotropyV );
	if( material.anisotropy == 0.0 ) {
		anisotropyV = vec2( 1.0, 0.0 );
	} else {
		anisotropyV /= material.anisotropy;
		material.anisotropy = saturate( material.anisotropy );
	}
	material.alphaT = mix( pow2( material.roughness ), 1.0, pow2( material.anisotropy ) );
	material.anisotropyT = tbn[ 0 ] * anisotropyV.x + tbn[ 1 ] * anisotropyV.y;
	material.anisotropyB = tbn[ 1 ] * anisotropyV.x - tbn[ 0 ] * anisotropyV.y;
#endif`,KT=`uniform sampler2D dfgLUT;
struct PhysicalMaterial {
	vec3 diffuseColor;
	vec3 diffuseContribution;
	vec3 specularColor;
	vec3 specularColorBlended;
	float roughness;
	float metalness;
	float specularF90;
	float dispersion;
	vec2 dfg;
	vec3 multiScatteringCompensation;
	#ifdef USE_DIFFUSE_ROUGHNESS
		float diffuseRoughness;
	#endif
	#ifdef USE_RETROREFLECTION
		float retroreflectivity;
	#endif
	#ifdef USE_CLEARCOAT
		float clearcoat;
		float clearcoatRoughness;
		vec3 clearcoatF0;
		float clearcoatF90;
	#endif
	#ifdef USE_IRIDESCENCE
		float iridescence;
		float iridescenceIOR;
		float iridescenceThickness;
		vec3 iridescenceFresnel;
		vec3 iridescenceF0Dielectric;
		vec3 iridescenceF0Metallic;
	#endif
	#ifdef USE_SHEEN
		vec3 sheenColor;
		float sheenRoughness;
	#endif
	#ifdef IOR
		float ior;
	#endif
	#ifdef USE_TRANSMISSION
		float transmission;
		float transmissionAlpha;
		float thickness;
		float attenuationDistance;
		vec3 attenuationColor;
	#endif
	#ifdef USE_ANISOTROPY
		float anisotropy;
		float alphaT;
		vec3 anisotropyT;
		vec3 anisotropyB;
	#endif
};
vec3 clearcoatSpecularDirect = vec3( 0.0 );
vec3 clearcoatSpecularIndirect = vec3( 0.0 );
vec3 sheenSpecularDirect = vec3( 0.0 );
vec3 sheenSpecularIndirect = vec3(0.0 );
vec3 Schlick_to_F0( const in vec3 f, const in float f90, const in float dotVH ) {
    float x = clamp( 1.0 - dotVH, 0.0, 1.0 );
    float x2 = x * x;
    float x5 = clamp( x * x2 * x2, 0.0, 0.9999 );
    return ( f - vec3( f90 ) * x5 ) / ( 1.0 - x5 );
}
#ifdef USE_DIFFUSE_ROUGHNESS
	const float EON_EPSILON = 1e-7;
	float FON_DirectionalAlbedo( const in float mu, const in float roughness, const in float A ) {
		float muComp = 1.0 - mu;
		float gOverPi = muComp * ( 0.0571085289 + muComp * ( 0.491881867 + muComp * ( - 0.332181442 + muComp * 0.0714429953 ) ) );
		return A * ( 1.0 + roughness * gOverPi );
	}
	vec3 BRDF_EON( const in vec3 lightDir, const in vec3 viewDir, const in vec3 normal, const in vec3 diffuseColor, const in float roughness ) {
		vec3 rho = saturate( diffuseColor );
		if ( roughness <= EON_EPSILON ) return BRDF_Lambert( rho );
		float dotNL = saturate( dot( normal, lightDir ) );
		float dotNV = saturate( dot( normal, viewDir ) );
		float s = dot( lightDir, viewDir ) - dotNL * dotNV;
		float sOverT = ( s > 0.0 ) ? s / max( max( dotNL, dotNV ), EON_EPSILON ) : s;
		float A = 1.0 / ( 1.0 + ( 0.5 - 2.0 / ( 3.0 * PI ) ) * roughness );
		vec3 singleScatter = rho * RECIPROCAL_PI * A * ( 1.0 + roughness * sOverT );
		float averageAlbedo = A * ( 1.0 + ( 2.0 / 3.0 - 28.0 / ( 15.0 * PI ) ) * roughness );
		float albedoV = FON_DirectionalAlbedo( dotNV, roughness, A );
		float albedoL = FON_DirectionalAlbedo( dotNL, roughness, A );
		vec3 rhoMultiScatter = rho * rho * averageAlbedo / max( vec3( EON_EPSILON ), vec3( 1.0 ) - rho * ( 1.0 - averageAlbedo ) );
		vec3 multiScatter = rhoMultiScatter * RECIPROCAL_PI
			* max( EON_EPSILON, 1.0 - albedoV )
			* max( EON_EPSILON, 1.0 - albedoL )
			/ max( EON_EPSILON, 1.0 - averageAlbedo );
		return singleScatter + multiScatter;
	}
	vec3 EON_DirectionalAlbedo( const in vec3 diffuseColor, const in float roughness, const in float dotNV ) {
		vec3 rho = saturate( diffuseColor );
		if ( roughness <= EON_EPSILON ) return rho;
		float A = 1.0 / ( 1.0 + ( 0.5 - 2.0 / ( 3.0 * PI ) ) * roughness );
		float directionalAlbedo = FON_DirectionalAlbedo( dotNV, roughness, A );
		float averageAlbedo = A * ( 1.0 + ( 2.0 / 3.0 - 28.0 / ( 15.0 * PI ) ) * roughness );
		vec3 rhoMultiScatter = rho * rho * averageAlbedo / max( vec3( EON_EPSILON ), vec3( 1.0 ) - rho * ( 1.0 - averageAlbedo ) );
		return rho * directionalAlbedo + rhoMultiScatter * ( 1.0 - directionalAlbedo );
	}
#endif
float V_GGX_SmithCorrelated( const in float alpha, const in float dotNL, const in float dotNV ) {
	float a2 = pow2( alpha );
	float gv = dotNL * sqrt( a2 + ( 1.0 - a2 ) * pow2( dotNV ) );
	float gl = dotNV * sqrt( a2 + ( 1.0 - a2 ) * pow2( dotNL ) );
	return 0.5 / max( gv + gl, EPSILON );
}
float D_GGX( const in float alpha, const in float dotNH ) {
	float a2 = pow2( alpha );
	float denom = pow2( dotNH ) * ( a2 - 1.0 ) + 1.0;
	return RECIPROCAL_PI * a2 / pow2( denom );
}
#ifdef USE_ANISOTROPY
	float V_GGX_SmithCorrelated_Anisotropic( const in float alphaT, const in float alphaB, const in float dotTV, const in float dotBV, const in float dotTL, const in float dotBL, const in float dotNV, const in float dotNL ) {
		float gv = dotNL * length( vec3( alphaT * dotTV, alphaB * dotBV, dotNV ) );
		float gl = dotNV * length( vec3( alphaT * dotTL, alphaB * dotBL, dotNL ) );
		return 0.5 / max( gv + gl, EPSILON );
	}
	float D_GGX_Anisotropic( const in float alphaT, const in float alphaB, const in float dotNH, const in float dotTH, const in float dotBH ) {
		float a2 = alphaT * alphaB;
		highp vec3 v = vec3( alphaB * dotTH, alphaT * dotBH, a2 * dotNH );
		highp float v2 = dot( v, v );
		float w2 = a2 / v2;
		return RECIPROCAL_PI * a2 * pow2 ( w2 );
	}
#endif
#ifdef USE_CLEARCOAT
	vec3 BRDF_GGX_Clearcoat( const in vec3 lightDir, const in vec3 viewDir, const in vec3 normal, const in PhysicalMaterial material) {
		vec3 f0 = material.clearcoatF0;
		float f90 = material.clearcoatF90;
		float roughness = max( material.clearcoatRoughness, 0.045 );
		float alpha = pow2( roughness );
		vec3 halfDir = normalize( lightDir + viewDir );
		float dotNL = saturate( dot( normal, lightDir ) );
		float dotNV = saturate( dot( normal, viewDir ) );
		float dotNH = saturate( dot( normal, halfDir ) );
		float dotVH = saturate( dot( viewDir, halfDir ) );
		vec3 F = F_Schlick( f0, f90, dotVH );
		float V = V_GGX_SmithCorrelated( alpha, dotNL, dotNV );
		float D = D_GGX( alpha, dotNH );
		return F * ( V * D );
	}
#endif
vec3 BRDF_GGX( const in vec3 lightDir, const in vec3 viewDir, const in vec3 normal, const in PhysicalMaterial material ) {
	vec3 f0 = material.specularColorBlended;
	float f90 = material.specularF90;
	float roughness = max( material.roughness, 0.045 );
	float alpha = pow2( roughness );
	vec3 halfDir = normalize( lightDir + viewDir );
	float dotNL = saturate( dot( normal, lightDir ) );
	float dotNV = saturate( dot( normal, viewDir ) );
	float dotNH = saturate( dot( normal, halfDir ) );
	float dotVH = saturate( dot( viewDir, halfDir ) );
	vec3 F = F_Schlick( f0, f90, dotVH );
	#ifdef USE_IRIDESCENCE
		F = mix( F, material.iridescenceFresnel, material.iridescence );
	#endif
	#ifdef USE_ANISOTROPY
		float dotTL = dot( material.anisotropyT, lightDir );
		float dotTV = dot( material.anisotropyT, viewDir );
		float dotTH = dot( material.anisotropyT, halfDir );
		float dotBL = dot( material.anisotropyB, lightDir );
		float dotBV = dot( material.anisotropyB, viewDir );
		float dotBH = dot( material.anisotropyB, halfDir );
		float alphaT = max( material.alphaT, alpha );
		float V = V_GGX_SmithCorrelated_Anisotropic( alphaT, alpha, dotTV, dotBV, dotTL, dotBL, dotNV, dotNL );
		float D = D_GGX_Anisotropic( alphaT, alpha, dotNH, dotTH, dotBH );
	#else
		float V = V_GGX_SmithCorrelated( alpha, dotNL, dotNV );
		float D = D_GGX( alpha, dotNH );
	#endif
	return F * ( V * D );
}
vec2 LTC_Uv( const in vec3 N, const in vec3 V, const in float roughness ) {
	const float LUT_SIZE = 64.0;
	const float LUT_SCALE = ( LUT_SIZE - 1.0 ) / LUT_SIZE;
	const float LUT_BIAS = 0.5 / LUT_SIZE;
	float dotNV = saturate( dot( N, V ) );
	vec2 uv = vec2( roughness, sqrt( 1.0 - dotNV ) );
	uv = uv * LUT_SCALE + LUT_BIAS;
	return uv;
}
float LTC_ClippedSphereFormFactor( const in vec3 f ) {
	float l = length( f );
	return max( ( l * l + f.z ) / ( l + 1.0 ), 0.0 );
}
vec3 LTC_EdgeVectorFormFactor( const in vec3 v1, const in vec3 v2 ) {
	float x = dot( v1, v2 );
	float y = abs( x );
	float a = 0.8543985 + ( 0.4965155 + 0.0145206 * y ) * y;
	float b = 3.4175940 + ( 4.1616724 + y ) * y;
	float v = a / b;
	float theta_sintheta = ( x > 0.0 ) ? v : 0.5 * inversesqrt( max( 1.0 - x * x, 1e-7 ) ) - v;
	return cross( v1, v2 ) * theta_sintheta;
}
vec3 LTC_Evaluate( const in vec3 N, const in vec3 V, const in vec3 P, const in mat3 mInv, const in vec3 rectCoords[ 4 ] ) {
	vec3 v1 = rectCoords[ 1 ] - rectCoords[ 0 ];
	vec3 v2 = rectCoords[ 3 ] - rectCoords[ 0 ];
	vec3 lightNormal = cross( v1, v2 );
	if( dot( lightNormal, P - rectCoords[ 0 ] ) < 0.0 ) return vec3( 0.0 );
	vec3 T1, T2;
	T1 = normalize( V - N * dot( V, N ) );
	T2 = - cross( N, T1 );
	mat3 mat = mInv * transpose( mat3( T1, T2, N ) );
	vec3 coords[ 4 ];
	coords[ 0 ] = mat * ( rectCoords[ 0 ] - P );
	coords[ 1 ] = mat * ( rectCoords[ 1 ] - P );
	coords[ 2 ] = mat * ( rectCoords[ 2 ] - P );
	coords[ 3 ] = mat * ( rectCoords[ 3 ] - P );
	coords[ 0 ] = normalize( coords[ 0 ] );
	coords[ 1 ] = normalize( coords[ 1 ] );
	coords[ 2 ] = normalize( coords[ 2 ] );
	coords[ 3 ] = normalize( coords[ 3 ] );
	vec3 vectorFormFactor = vec3( 0.0 );
	vectorFormFactor += LTC_EdgeVectorFormFactor( coords[ 0 ], coords[ 1 ] );
	vectorFormFactor += LTC_EdgeVectorFormFactor( coords[ 1 ], coords[ 2 ] );
	vectorFormFactor += LTC_EdgeVectorFormFactor( coords[ 2 ], coords[ 3 ] );
	vectorFormFactor += LTC_EdgeVectorFormFactor( coords[ 3 ], coords[ 0 ] );
	float result = LTC_ClippedSphereFormFactor( vectorFormFactor );
	return vec3( result );
}
#if defined( USE_SHEEN )
float D_Charlie( float roughness, float dotNH ) {
	float alpha = pow2( roughness );
	float invAlpha = 1.0 / alpha;
	float cos2h = dotNH * dotNH;
	float sin2h = max( 1.0 - cos2h, 0.0078125 );
	return ( 2.0 + invAlpha ) * pow( sin2h, invAlpha * 0.5 ) / ( 2.0 * PI );
}
float V_Neubelt( float dotNV, float dotNL ) {
	return saturate( 1.0 / ( 4.0 * ( dotNL + dotNV - dotNL * dotNV ) ) );
}
vec3 BRDF_Sheen( const in vec3 lightDir, const in vec3 viewDir, const in vec3 normal, vec3 sheenColor, const in float sheenRoughness ) {
	vec3 halfDir = normalize( lightDir + viewDir );
	float dotNL = saturate( dot( normal, lightDir ) );
	float dotNV = saturate( dot( normal, viewDir ) );
	float dotNH = saturate( dot( normal, halfDir ) );
	float D = D_Charlie( sheenRoughness, dotNH );
	float V = V_Neubelt( dotNV, dotNL );
	return sheenColor * ( D * V );
}
#endif
float IBLSheenBRDF( const in vec3 normal, const in vec3 viewDir, const in float roughness ) {
	float dotNV = saturate( dot( normal, viewDir ) );
	float r2 = roughness * roughness;
	float rInv = 1.0 / ( roughness + 0.1 );
	float a = -1.9362 + 1.0678 * roughness + 0.4573 * r2 - 0.8469 * rInv;
	float b = -0.6014 + 0.5538 * roughness - 0.4670 * r2 - 0.1255 * rInv;
	float DG = exp( a * dotNV + b );
	return saturate( DG );
}
vec3 EnvironmentBRDF( const in vec3 normal, const in vec3 viewDir, const in vec3 specularColor, const in float specularF90, const in float roughness ) {
	float dotNV = saturate( dot( normal, viewDir ) );
	vec2 fab = textureLod( dfgLUT, vec2( roughness, dotNV ), 0.0 ).rg;
	return specularColor * fab.x + specularF90 * fab.y;
}
#ifdef USE_IRIDESCENCE
void computeMultiscatteringIridescence( const in vec2 fab, const in vec3 specularColor, const in float specularF90, const in float iridescence, const in vec3 iridescenceF0, inout vec3 singleScatter, inout vec3 multiScatter ) {
#else
void computeMultiscattering( const in vec2 fab, const in vec3 specularColor, const in float specularF90, inout vec3 singleScatter, inout vec3 multiScatter ) {
#endif
	#ifdef USE_IRIDESCENCE
		vec3 Fr = mix( specularColor, iridescenceF0, iridescence );
	#else
		vec3 Fr = specularColor;
	#endif
	vec3 FssEss = Fr * fab.x + specularF90 * fab.y;
	float Ess = fab.x + fab.y;
	float Ems = 1.0 - Ess;
	vec3 Favg = Fr + ( 1.0 - Fr ) * 0.047619;	vec3 Fms = FssEss * Favg / ( 1.0 - Ems * Favg );
	singleScatter += FssEss;
	multiScatter += Fms * Ems;
}
#if NUM_RECT_AREA_LIGHTS > 0
	void RE_Direct_RectArea_Physical( const in RectAreaLight rectAreaLight, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in PhysicalMaterial material, inout ReflectedLight reflectedLight ) {
		vec3 normal = geometryNormal;
		vec3 viewDir = geometryViewDir;
		vec3 position = geometryPosition;
		vec3 lightPos = rectAreaLight.position;
		vec3 halfWidth = rectAreaLight.halfWidth;
		vec3 halfHeight = rectAreaLight.halfHeight;
		vec3 lightColor = rectAreaLight.color;
		float roughness = material.roughness;
		vec3 rectCoords[ 4 ];
		rectCoords[ 0 ] = lightPos + halfWidth - halfHeight;		rectCoords[ 1 ] = lightPos - halfWidth - halfHeight;
		rectCoords[ 2 ] = lightPos - halfWidth + halfHeight;
		rectCoords[ 3 ] = lightPos + halfWidth + halfHeight;
		vec2 uv = LTC_Uv( normal, viewDir, roughness );
		vec4 t1 = textureLod( ltc_1, uv, 0.0 );
		vec4 t2 = textureLod( ltc_2, uv, 0.0 );
		mat3 mInv = mat3(
			vec3( t1.x, 0, t1.y ),
			vec3(    0, 1,    0 ),
			vec3( t1.z, 0, t1.w )
		);
		vec3 fresnel = ( material.specularColorBlended * t2.x + ( material.specularF90 - material.specularColorBlended ) * t2.y );
		reflectedLight.directSpecular += lightColor * fresnel * LTC_Evaluate( normal, viewDir, position, mInv, rectCoords );
		reflectedLight.directDiffuse += lightColor * material.diffuseContribution * LTC_Evaluate( normal, viewDir, position, mat3( 1.0 ), rectCoords );
		#ifdef USE_CLEARCOAT
			vec3 Ncc = geometryClearcoatNormal;
			vec2 uvClearcoat = LTC_Uv( Ncc, viewDir, material.clearcoatRoughness );
			vec4 t1Clearcoat = textureLod( ltc_1, uvClearcoat, 0.0 );
			vec4 t2Clearcoat = textureLod( ltc_2, uvClearcoat, 0.0 );
			mat3 mInvClearcoat = mat3(
				vec3( t1Clearcoat.x, 0, t1Clearcoat.y ),
				vec3(             0, 1,             0 ),
				vec3( t1Clearcoat.z, 0, t1Clearcoat.w )
			);
			vec3 fresnelClearcoat = material.clearcoatF0 * t2Clearcoat.x + ( material.clearcoatF90 - material.clearcoatF0 ) * t2Clearcoat.y;
			clearcoatSpecularDirect += lightColor * fresnelClearcoat * LTC_Evaluate( Ncc, viewDir, position, mInvClearcoat, rectCoords );
		#endif
	}
#endif
void RE_Direct_Physical( const in IncidentLight directLight, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in PhysicalMaterial material, inout ReflectedLight reflectedLight ) {
	float dotNL = saturate( dot( geometryNormal, directLight.direction ) );
	vec3 irradiance = dotNL * directLight.color;
	#ifdef USE_CLEARCOAT
		float dotNLcc = saturate( dot( geometryClearcoatNormal, directLight.direction ) );
		vec3 ccIrradiance = dotNLcc * directLight.color;
		clearcoatSpecularDirect += ccIrradiance * BRDF_GGX_Clearcoat( directLight.direction, geometryViewDir, geometryClearcoatNormal, material );
	#endif
	#ifdef USE_SHEEN
 
 		sheenSpecularDirect += irradiance * BRDF_Sheen( directLight.direction, geometryViewDir, geometryNormal, material.sheenColor, material.sheenRoughness );
 
 		float sheenAlbedoV = IBLSheenBRDF( geometryNormal, geometryViewDir, material.sheenRoughness );
 		float sheenAlbedoL = IBLSheenBRDF( geometryNormal, directLight.direction, material.sheenRoughness );
 
 		float sheenEnergyComp = 1.0 - max3( material.sheenColor ) * max( sheenAlbedoV, sheenAlbedoL );
 
 		irradiance *= sheenEnergyComp;
 
 	#endif
	vec3 specularBRDF = BRDF_GGX( directLight.direction, geometryViewDir, geometryNormal, material );
	#ifdef USE_RETROREFLECTION
		vec3 retroViewDir = reflect( - geometryViewDir, geometryNormal );
		vec3 retroSpecularBRDF = BRDF_GGX( directLight.direction, retroViewDir, geometryNormal, material );
		specularBRDF = mix( specularBRDF, retroSpecularBRDF, saturate( material.retroreflectivity ) );
	#endif
	reflectedLight.directSpecular += irradiance * specularBRDF * material.multiScatteringCompensation;
	vec3 halfDir = normalize( directLight.direction + geometryViewDir );
	float dotVH = saturate( dot( geometryViewDir, halfDir ) );
	vec3 F = F_Schlick( material.specularColor, material.specularF90, dotVH );
	#ifdef USE_RETROREFLECTION
		vec3 retroHalfDir = normalize( directLight.direction + retroViewDir );
		float dotRetroVH = saturate( dot( retroViewDir, retroHalfDir ) );
		vec3 retroF = F_Schlick( material.specularColor, material.specularF90, dotRetroVH );
		F = mix( F, retroF, saturate( material.retroreflectivity ) );
	#endif
	#ifdef USE_DIFFUSE_ROUGHNESS
		vec3 diffuseBRDF = BRDF_EON( directLight.direction, geometryViewDir, geometryNormal, material.diffuseColor, material.diffuseRoughness ) * ( 1.0 - material.metalness );
	#else
		vec3 diffuseBRDF = BRDF_Lambert( material.diffuseContribution );
	#endif
	reflectedLight.directDiffuse += irradiance * diffuseBRDF * ( 1.0 - F );
}
void RE_IndirectDiffuse_Physical( const in vec3 irradiance, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in PhysicalMaterial material, inout ReflectedLight reflectedLight ) {
	vec3 singleScattering = vec3( 0.0 );
	vec3 multiScattering = vec3( 0.0 );
	#ifdef USE_IRIDESCENCE
		computeMultiscatteringIridescence( material.dfg, material.specularColor, material.specularF90, material.iridescence, material.iridescenceF0Dielectric, singleScattering, multiScattering );
	#else
		computeMultiscattering( material.dfg, material.specularColor, material.specularF90, singleScattering, multiScattering );
	#endif
	#ifdef USE_DIFFUSE_ROUGHNESS
		float dotNV = saturate( dot( geometryNormal, geometryViewDir ) );
		vec3 diffuseAlbedo = EON_DirectionalAlbedo( material.diffuseColor, material.diffuseRoughness, dotNV ) * ( 1.0 - material.metalness );
		vec3 diffuse = irradiance * RECIPROCAL_PI * diffuseAlbedo * ( 1.0 - singleScattering - multiScattering );
	#else
		vec3 diffuse = irradiance * BRDF_Lambert( material.diffuseContribution ) * ( 1.0 - singleScattering - multiScattering );
	#endif
	#ifdef USE_SHEEN
		float sheenAlbedo = IBLSheenBRDF( geometryNormal, geometryViewDir, material.sheenRoughness );
		sheenSpecularIndirect += irradiance * material.sheenColor * sheenAlbedo * RECIPROCAL_PI;
		float sheenEnergyComp = 1.0 - max3( material.sheenColor ) * sheenAlbedo;
		diffuse *= sheenEnergyComp;
	#endif
	reflectedLight.indirectDiffuse += diffuse;
}
void RE_IndirectSpecular_Physical( const in vec3 radiance, const in vec3 clearcoatRadiance, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in PhysicalMaterial material, inout ReflectedLight reflectedLight) {
	#ifdef USE_CLEARCOAT
		clearcoatSpecularIndirect += clearcoatRadiance * EnvironmentBRDF( geometryClearcoatNormal, geometryViewDir, material.clearcoatF0, material.clearcoatF90, material.clearcoatRoughness );
	#endif
	vec3 singleScatteringDielectric = vec3( 0.0 );
	vec3 multiScatteringDielectric = vec3( 0.0 );
	vec3 singleScatteringMetallic = vec3( 0.0 );
	vec3 multiScatteringMetallic = vec3( 0.0 );
	#ifdef USE_IRIDESCENCE
		computeMultiscatteringIridescence( material.dfg, material.specularColor, material.specularF90, material.iridescence, material.iridescenceF0Dielectric, singleScatteringDielectric, multiScatteringDielectric );
		computeMultiscatteringIridescence( material.dfg, material.diffuseColor, material.specularF90, material.iridescence, material.iridescenceF0Metallic, singleScatteringMetallic, multiScatteringMetallic );
	#else
		computeMultiscattering( material.dfg, material.specularColor, material.specularF90, singleScatteringDielectric, multiScatteringDielectric );
		computeMultiscattering( material.dfg, material.diffuseColor, material.specularF90, singleScatteringMetallic, multiScatteringMetallic );
	#endif
	vec3 singleScattering = mix( singleScatteringDielectric, singleScatteringMetallic, material.metalness );
	vec3 multiScattering = mix( multiScatteringDielectric, multiScatteringMetallic, material.metalness );
	vec3 indirectSpecular = radiance * ( singleScattering + multiScattering );
	#ifdef USE_SHEEN
		float sheenAlbedo = IBLSheenBRDF( geometryNormal, geometryViewDir, material.sheenRoughness );
		float sheenEnergyComp = 1.0 - max3( material.sheenColor ) * sheenAlbedo;
		indirectSpecular *= sheenEnergyComp;
	#endif
	reflectedLight.indirectSpecular += indirectSpecular;
}
#define RE_Direct				RE_Direct_Physical
#define RE_Direct_RectArea		RE_Direct_RectArea_Physical
#define RE_IndirectDiffuse		RE_IndirectDiffuse_Physical
#define RE_IndirectSpecular		RE_IndirectSpecular_Physical
float computeSpecularOcclusion( const in float dotNV, const in float ambientOcclusion, const in float roughness ) {
	return saturate( pow( dotNV + ambientOcclusion, exp2( - 16.0 * roughness - 1.0 ) ) - 1.0 + ambientOcclusion );
}
vec3 computeMultiBounceOcclusion( const in float visibility, const in vec3 albedo ) {
	vec3 a = 2.0404 * albedo - 0.3324;
	vec3 b = - 4.7951 * albedo + 0.6417;
	vec3 c = 2.7552 * albedo + 0.6903;
	return max( vec3( visibility ), ( ( visibility * a + b ) * visibility + c ) * visibility );
}`,JT=`
vec3 geometryPosition = - vViewPosition;
vec3 geometryNormal = normal;
vec3 geometryViewDir = ( isOrthographic ) ? vec3( 0, 0, 1 ) : normalize( vViewPosition );
vec3 geometryClearcoatNormal = vec3( 0.0 );
#ifdef USE_CLEARCOAT
	geometryClearcoatNormal = clearcoatNormal;
#endif
#ifdef USE_IRIDESCENCE
	float dotNVi = saturate( dot( normal, geometryViewDir ) );
	if ( material.iridescenceThickness == 0.0 ) {
		material.iridescence = 0.0;
	} else {
		material.iridescence = saturate( material.iridescence );
	}
	if ( material.iridescence > 0.0 ) {
		vec3 iridescenceFresnelDielectric = evalIridescence( 1.0, material.iridescenceIOR, dotNVi, material.iridescenceThickness, material.specularColor );
		vec3 iridescenceFresnelMetallic = evalIridescence( 1.0, material.iridescenceIOR, dotNVi, material.iridescenceThickness, material.diffuseColor );
		material.iridescenceFresnel = mix( iridescenceFresnelDielectric, iridescenceFresnelMetallic, material.metalness );
		material.iridescenceF0Dielectric = Schlick_to_F0( iridescenceFresnelDielectric, 1.0, dotNVi );
		material.iridescenceF0Metallic = Schlick_to_F0( iridescenceFresnelMetallic, 1.0, dotNVi );
	}
#endif
#ifdef STANDARD
	float dotNVms = saturate( dot( geometryNormal, geometryViewDir ) );
	material.dfg = textureLod( dfgLUT, vec2( material.roughness, dotNVms ), 0.0 ).rg;
	#if ( NUM_SUN_LIGHTS > 0 || NUM_DIR_LIGHTS > 0 || NUM_POINT_LIGHTS > 0 || NUM_SPOT_LIGHTS > 0 )
		float EssMs = material.dfg.x + material.dfg.y;
		material.multiScatteringCompensation = 1.0 + material.specularColorBlended * ( 1.0 / EssMs - 1.0 );
	#endif
#endif
IncidentLight directLight;
#if ( NUM_POINT_LIGHTS > 0 ) && defined( RE_Direct )
	PointLight pointLight;
	#if defined( USE_SHADOWMAP ) && NUM_POINT_LIGHT_SHADOWS > 0
	PointLightShadow pointLightShadow;
	#endif
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_POINT_LIGHTS; i ++ ) {
		pointLight = pointLights[ i ];
		getPointLightInfo( pointLight, geometryPosition, directLight );
		#if defined( USE_SHADOWMAP ) && ( UNROLLED_LOOP_INDEX < NUM_POINT_LIGHT_SHADOWS ) && ( defined( SHADOWMAP_TYPE_PCF ) || defined( SHADOWMAP_TYPE_BASIC ) )
		pointLightShadow = pointLightShadows[ i ];
		directLight.color *= ( directLight.visible && receiveShadow ) ? getPointShadow( pointShadowMap[ i ], pointLightShadow.shadowMapSize, pointLightShadow.shadowIntensity, pointLightShadow.shadowBias, pointLightShadow.shadowRadius, vPointShadowCoord[ i ], pointLightShadow.shadowCameraNear, pointLightShadow.shadowCameraFar ) : 1.0;
		#endif
		RE_Direct( directLight, geometryPosition, geometryNormal, geometryViewDir, geometryClearcoatNormal, material, reflectedLight );
	}
	#pragma unroll_loop_end
#endif
#if ( NUM_SPOT_LIGHTS > 0 ) && defined( RE_Direct )
	SpotLight spotLight;
	vec4 spotColor;
	vec3 spotLightCoord;
	bool inSpotLightMap;
	#if defined( USE_SHADOWMAP ) && NUM_SPOT_LIGHT_SHADOWS > 0
	SpotLightShadow spotLightShadow;
	#endif
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_SPOT_LIGHTS; i ++ ) {
		spotLight = spotLights[ i ];
		getSpotLightInfo( spotLight, geometryPosition, directLight );
		#if ( UNROLLED_LOOP_INDEX < NUM_SPOT_LIGHT_SHADOWS_WITH_MAPS )
		#define SPOT_LIGHT_MAP_INDEX UNROLLED_LOOP_INDEX
		#elif ( UNROLLED_LOOP_INDEX < NUM_SPOT_LIGHT_SHADOWS )
		#define SPOT_LIGHT_MAP_INDEX NUM_SPOT_LIGHT_MAPS
		#else
		#define SPOT_LIGHT_MAP_INDEX ( UNROLLED_LOOP_INDEX - NUM_SPOT_LIGHT_SHADOWS + NUM_SPOT_LIGHT_SHADOWS_WITH_MAPS )
		#endif
		#if ( SPOT_LIGHT_MAP_INDEX < NUM_SPOT_LIGHT_MAPS )
			spotLightCoord = vSpotLightCoord[ i ].xyz / vSpotLightCoord[ i ].w;
			inSpotLightMap = all( lessThan( abs( spotLightCoord * 2. - 1. ), vec3( 1.0 ) ) );
			spotColor = texture2D( spotLightMap[ SPOT_LIGHT_MAP_INDEX ], spotLightCoord.xy );
			directLight.color = inSpotLightMap ? directLight.color * spotColor.rgb : directLight.color;
		#endif
		#undef SPOT_LIGHT_MAP_INDEX
		#if defined( USE_SHADOWMAP ) && ( UNROLLED_LOOP_INDEX < NUM_SPOT_LIGHT_SHADOWS )
		spotLightShadow = spotLightShadows[ i ];
		directLight.color *= ( directLight.visible && receiveShadow ) ? getShadow( spotShadowMap[ i ], spotLightShadow.shadowMapSize, spotLightShadow.shadowIntensity, spotLightShadow.shadowBias, spotLightShadow.shadowRadius, vSpotLightCoord[ i ] ) : 1.0;
		#endif
		RE_Direct( directLight, geometryPosition, geometryNormal, geometryViewDir, geometryClearcoatNormal, material, reflectedLight );
	}
	#pragma unroll_loop_end
#endif
#if ( NUM_SUN_LIGHTS > 0 ) && defined( RE_Direct )
	SunLight sunLight;
	#if defined( USE_SHADOWMAP ) && NUM_SUN_LIGHT_SHADOWS > 0
	SunLightShadow sunLightShadow;
	#endif
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_SUN_LIGHTS; i ++ ) {
		sunLight = sunLights[ i ];
		getSunLightInfo( sunLight, directLight );
		#if defined( USE_SHADOWMAP ) && ( UNROLLED_LOOP_INDEX < NUM_SUN_LIGHT_SHADOWS )
		sunLightShadow = sunLightShadows[ i ];
		directLight.color *= ( directLight.visible && receiveShadow ) ? getSunShadow( sunShadowMap[ i ], sunLightShadow, UNROLLED_LOOP_INDEX ) : 1.0;
		#endif
		RE_Direct( directLight, geometryPosition, geometryNormal, geometryViewDir, geometryClearcoatNormal, material, reflectedLight );
	}
	#pragma unroll_loop_end
#endif
#if ( NUM_DIR_LIGHTS > 0 ) && defined( RE_Direct )
	DirectionalLight directionalLight;
	#if defined( USE_SHADOWMAP ) && NUM_DIR_LIGHT_SHADOWS > 0
	DirectionalLightShadow directionalLightShadow;
	#endif
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_DIR_LIGHTS; i ++ ) {
		directionalLight = directionalLights[ i ];
		getDirectionalLightInfo( directionalLight, directLight );
		#if defined( USE_SHADOWMAP ) && ( UNROLLED_LOOP_INDEX < NUM_DIR_LIGHT_SHADOWS )
		directionalLightShadow = directionalLightShadows[ i ];
		directLight.color *= ( directLight.visible && receiveShadow ) ? getShadow( directionalShadowMap[ i ], directionalLightShadow.shadowMapSize, directionalLightShadow.shadowIntensity, directionalLightShadow.shadowBias, directionalLightShadow.shadowRadius, vDirectionalShadowCoord[ i ] ) : 1.0;
		#endif
		RE_Direct( directLight, geometryPosition, geometryNormal, geometryViewDir, geometryClearcoatNormal, material, reflectedLight );
	}
	#pragma unroll_loop_end
#endif
#if ( NUM_RECT_AREA_LIGHTS > 0 ) && defined( RE_Direct_RectArea )
	RectAreaLight rectAreaLight;
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_RECT_AREA_LIGHTS; i ++ ) {
		rectAreaLight = rectAreaLights[ i ];
		RE_Direct_RectArea( rectAreaLight, geometryPosition, geometryNormal, geometryViewDir, geometryClearcoatNormal, material, reflectedLight );
	}
	#pragma unroll_loop_end
#endif
#if defined( RE_IndirectDiffuse )
	vec3 irradiance = getAmbientLightIrradiance( ambientLightColor );
	#if ( NUM_HEMI_LIGHTS > 0 )
		#pragma unroll_loop_start
		for ( int i = 0; i < NUM_HEMI_LIGHTS; i ++ ) {
			irradiance += getHemisphereLightIrradiance( hemisphereLights[ i ], geometryNormal );
		}
		#pragma unroll_loop_end
	#endif
	#if NUM_LIGHT_PROBE_GRIDS > 0
		vec3 probeWorldPos = ( ( vec4( geometryPosition, 1.0 ) - viewMatrix[ 3 ] ) * viewMatrix ).xyz;
		vec3 probeWorldNormal = transformNormalByInverseViewMatrix( geometryNormal, viewMatrix );
		int probeGrid = - 1;
		#pragma unroll_loop_start
		for ( int i = 0; i < NUM_LIGHT_PROBE_GRIDS; i ++ ) {
			if ( isInsideLightProbeGrid( probeWorldPos, probeWorldNormal, probesMin[ i ], probesMax[ i ], probesResolution[ i ] ) ) probeGrid = UNROLLED_LOOP_INDEX;
		}
		#pragma unroll_loop_end
		#pragma unroll_loop_start
		for ( int i = 0; i < NUM_LIGHT_PROBE_GRIDS; i ++ ) {
			if ( probeGrid == UNROLLED_LOOP_INDEX ) irradiance += getLightProbeGridIrradiance( probesSH[ i ], probesMin[ i ], probesMax[ i ], probesResolution[ i ], probeWorldPos, probeWorldNormal ) * probesIntensity[ i ];
		}
		#pragma unroll_loop_end
	#endif
#endif
#if defined( RE_IndirectSpecular )
	#ifdef USE_ANISOTROPY
		vec3 radianceNormal = getAnisotropyBentNormal( geometryViewDir, geometryNormal, material.roughness, material.anisotropyB, material.anisotropy );
	#else
		vec3 radianceNormal = geometryNormal;
	#endif
	vec3 radiance = getIndirectLightRadiance( reflect( - geometryViewDir, radianceNormal ), radianceNormal, material.roughness );
	#ifdef USE_RETROREFLECTION
		radiance = mix( radiance, getIndirectLightRadiance( geometryViewDir, radianceNormal, material.roughness ), saturate( material.retroreflectivity ) );
	#endif
	vec3 clearcoatRadiance = vec3( 0.0 );
	#ifdef USE_CLEARCOAT
		clearcoatRadiance += getIndirectLightRadiance( reflect( - geometryViewDir, geometryClearcoatNormal ), geometryClearcoatNormal, material.clearcoatRoughness );
	#endif
#endif`,$T=`#if defined( RE_IndirectDiffuse )
	#ifdef USE_LIGHTMAP
		vec4 lightMapTexel = texture2D( lightMap, vLightMapUv );
		vec3 lightMapIrradiance = lightMapTexel.rgb * lightMapIntensity;
		irradiance += lightMapIrradiance;
	#endif
	#if defined( USE_ENVMAP ) && defined( ENVMAP_TYPE_PMREM )
		#if defined( STANDARD ) || defined( LAMBERT ) || defined( PHONG )
			irradiance += getIBLIrradiance( geometryNormal );
		#endif
	#endif
#endif
#if defined( USE_ENVMAP ) && defined( RE_IndirectSpecular )
	#ifdef USE_ANISOTROPY
		vec3 iblRadiance = getIBLAnisotropyRadiance( geometryViewDir, geometryNormal, material.roughness, material.anisotropyB, material.anisotropy );
	#else
		vec3 iblRadiance = getIBLRadiance( geometryViewDir, geometryNormal, material.roughness );
	#endif
	#ifdef USE_RETROREFLECTION
		#ifdef USE_ANISOTROPY
			vec3 retroIBLRadiance = getIBLAnisotropyRetroRadiance( geometryViewDir, geometryNormal, material.roughness, material.anisotropyB, material.anisotropy );
		#else
			vec3 retroIBLRadiance = getIBLRetroRadiance( geometryViewDir, geometryNormal, material.roughness );
		#endif
		iblRadiance = mix( iblRadiance, retroIBLRadiance, saturate( material.retroreflectivity ) );
	#endif
	radiance += iblRadiance;
	#ifdef USE_CLEARCOAT
		clearcoatRadiance += getIBLRadiance( geometryViewDir, geometryClearcoatNormal, material.clearcoatRoughness );
	#endif
#endif`,jT=`#if defined( RE_IndirectDiffuse )
	RE_IndirectDiffuse( irradiance, geometryPosition, geometryNormal, geometryViewDir, geometryClearcoatNormal, material, reflectedLight );
#endif
#if defined( RE_IndirectSpecular )
	RE_IndirectSpecular( radiance, clearcoatRadiance, geometryPosition, geometryNormal, geometryViewDir, geometryClearcoatNormal, material, reflectedLight );
#endif`,QT=`#if NUM_LIGHT_PROBE_GRIDS > 0
uniform highp sampler3D probesSH[ NUM_LIGHT_PROBE_GRIDS ];
uniform vec3 probesMin[ NUM_LIGHT_PROBE_GRIDS ];
uniform vec3 probesMax[ NUM_LIGHT_PROBE_GRIDS ];
uniform vec3 probesResolution[ NUM_LIGHT_PROBE_GRIDS ];
uniform float probesIntensity[ NUM_LIGHT_PROBE_GRIDS ];
bool isInsideLightProbeGrid( vec3 worldPos, vec3 worldNormal, vec3 probesMin, vec3 probesMax, vec3 probesResolution ) {
	vec3 spacing = ( probesMax - probesMin ) / probesResolution;
	vec3 samplePos = worldPos + worldNormal * spacing * 0.5 * step( 1.5, probesResolution );
	vec3 margin = spacing * 0.01;
	return all( greaterThanEqual( samplePos, probesMin - margin ) ) && all( lessThanEqual( samplePos, probesMax + margin ) );
}
vec3 getLightProbeGridIrradiance( highp sampler3D probesSH, vec3 probesMin, vec3 probesMax, vec3 probesResolution, vec3 worldPos, vec3 worldNormal ) {
	vec3 res = probesResolution;
	vec3 gridRange = probesMax - probesMin;
	vec3 probeSpacing = gridRange / res;
	vec3 samplePos = worldPos + worldNormal * probeSpacing * 0.5;
	vec3 uvw = clamp( ( samplePos - probesMin ) / gridRange, 0.5 / res, 1.0 - 0.5 / res );
	float nz          = res.z;
	float paddedSlices = nz + 2.0;
	float atlasDepth  = 7.0 * paddedSlices;
	float uvZBase     = uvw.z * nz + 1.0;
	vec4 s0 = textureLod( probesSH, vec3( uvw.xy, ( uvZBase                       ) / atlasDepth ), 0.0 );
	vec4 s1 = textureLod( probesSH, vec3( uvw.xy, ( uvZBase +       paddedSlices   ) / atlasDepth ), 0.0 );
	vec4 s2 = textureLod( probesSH, vec3( uvw.xy, ( uvZBase + 2.0 * paddedSlices   ) / atlasDepth ), 0.0 );
	vec4 s3 = textureLod( probesSH, vec3( uvw.xy, ( uvZBase + 3.0 * paddedSlices   ) / atlasDepth ), 0.0 );
	vec4 s4 = textureLod( probesSH, vec3( uvw.xy, ( uvZBase + 4.0 * paddedSlices   ) / atlasDepth ), 0.0 );
	vec4 s5 = textureLod( probesSH, vec3( uvw.xy, ( uvZBase + 5.0 * paddedSlices   ) / atlasDepth ), 0.0 );
	vec4 s6 = textureLod( probesSH, vec3( uvw.xy, ( uvZBase + 6.0 * paddedSlices   ) / atlasDepth ), 0.0 );
	vec3 c0 = s0.xyz;
	vec3 c1 = vec3( s0.w, s1.xy );
	vec3 c2 = vec3( s1.zw, s2.x );
	vec3 c3 = s2.yzw;
	vec3 c4 = s3.xyz;
	vec3 c5 = vec3( s3.w, s4.xy );
	vec3 c6 = vec3( s4.zw, s5.x );
	vec3 c7 = s5.yzw;
	vec3 c8 = s6.xyz;
	float x = worldNormal.x, y = worldNormal.y, z = worldNormal.z;
	vec3 result = c0 * 0.886227;
	result += c1 * 2.0 * 0.511664 * y;
	result += c2 * 2.0 * 0.511664 * z;
	result += c3 * 2.0 * 0.511664 * x;
	result += c4 * 2.0 * 0.429043 * x * y;
	result += c5 * 2.0 * 0.429043 * y * z;
	result += c6 * ( 0.743125 * z * z - 0.247708 );
	result += c7 * 2.0 * 0.429043 * x * z;
	result += c8 * 0.429043 * ( x * x - y * y );
	return max( result, vec3( 0.0 ) );
}
#endif`,e1=`#if defined( USE_LOGARITHMIC_DEPTH_BUFFER )
	gl_FragDepth = vIsPerspective == 0.0 ? gl_FragCoord.z : log2( vFragDepth ) * logDepthBufFC * 0.5;
#endif`,t1=`#if defined( USE_LOGARITHMIC_DEPTH_BUFFER )
	uniform float logDepthBufFC;
	varying float vFragDepth;
	varying float vIsPerspective;
#endif`,n1=`#ifdef USE_LOGARITHMIC_DEPTH_BUFFER
	varying float vFragDepth;
	varying float vIsPerspective;
#endif`,a1=`#ifdef USE_LOGARITHMIC_DEPTH_BUFFER
	vFragDepth = 1.0 + gl_Position.w;
	vIsPerspective = float( isPerspectiveMatrix( projectionMatrix ) );
#endif`,i1=`#ifdef USE_MAP
	vec4 sampledDiffuseColor = texture2D( map, vMapUv );
	#ifdef DECODE_VIDEO_TEXTURE
		sampledDiffuseColor = sRGBTransferEOTF( sampledDiffuseColor );
	#endif
	diffuseColor *= sampledDiffuseColor;
#endif`,r1=`#ifdef USE_MAP
	uniform sampler2D map;
#endif`,s1=`#if defined( USE_MAP ) || defined( USE_ALPHAMAP )
	#if defined( USE_POINTS_UV )
		vec2 uv = vUv;
	#else
		vec2 uv = ( uvTransform * vec3( gl_PointCoord.x, 1.0 - gl_PointCoord.y, 1 ) ).xy;
	#endif
#endif
#ifdef USE_MAP
	diffuseColor *= texture2D( map, uv );
#endif
#ifdef USE_ALPHAMAP
	diffuseColor.a *= texture2D( alphaMap, uv ).g;
#endif`,o1=`#if defined( USE_POINTS_UV )
	varying vec2 vUv;
#else
	#if defined( USE_MAP ) || defined( USE_ALPHAMAP )
		uniform mat3 uvTransform;
	#endif
#endif
#ifdef USE_MAP
	uniform sampler2D map;
#endif
#ifdef USE_ALPHAMAP
	uniform sampler2D alphaMap;
#endif`,l1=`float metalnessFactor = metalness;
#ifdef USE_METALNESSMAP
	vec4 texelMetalness = texture2D( metalnessMap, vMetalnessMapUv );
	metalnessFactor *= texelMetalness.b;
#endif`,u1=`#ifdef USE_METALNESSMAP
	uniform sampler2D metalnessMap;
#endif`,c1=`#ifdef USE_INSTANCING_MORPH
	float morphTargetInfluences[ MORPHTARGETS_COUNT ];
	float morphTargetBaseInfluence = texelFetch( morphTexture, ivec2( 0, gl_InstanceID ), 0 ).r;
	for ( int i = 0; i < MORPHTARGETS_COUNT; i ++ ) {
		morphTargetInfluences[i] =  texelFetch( morphTexture, ivec2( i + 1, gl_InstanceID ), 0 ).r;
	}
#endif`,d1=`#if defined( USE_MORPHCOLORS )
	#if defined( USE_COLOR_ALPHA )
		vColor *= morphTargetBaseInfluence;
	#elif defined( USE_COLOR )
		vColor.rgb *= morphTargetBaseInfluence;
	#endif
	for ( int i = 0; i < MORPHTARGETS_COUNT; i ++ ) {
		#if defined( USE_COLOR_ALPHA )
			if ( morphTargetInfluences[ i ] != 0.0 ) vColor += getMorph( gl_VertexID, i, 2 ) * morphTargetInfluences[ i ];
		#elif defined( USE_COLOR )
			if ( morphTargetInfluences[ i ] != 0.0 ) vColor.rgb += getMorph( gl_VertexID, i, 2 ).rgb * morphTargetInfluences[ i ];
		#endif
	}
#endif`,f1=`#ifdef USE_MORPHNORMALS
	objectNormal *= morphTargetBaseInfluence;
	for ( int i = 0; i < MORPHTARGETS_COUNT; i ++ ) {
		if ( morphTargetInfluences[ i ] != 0.0 ) objectNormal += getMorph( gl_VertexID, i, 1 ).xyz * morphTargetInfluences[ i ];
	}
#endif`,h1=`#ifdef USE_MORPHTARGETS
	#ifndef USE_INSTANCING_MORPH
		uniform float morphTargetBaseInfluence;
		uniform float morphTargetInfluences[ MORPHTARGETS_COUNT ];
	#endif
	uniform sampler2DArray morphTargetsTexture;
	uniform ivec2 morphTargetsTextureSize;
	vec4 getMorph( const in int vertexIndex, const in int morphTargetIndex, const in int offset ) {
		int texelIndex = vertexIndex * MORPHTARGETS_TEXTURE_STRIDE + offset;
		int y = texelIndex / morphTargetsTextureSize.x;
		int x = texelIndex - y * morphTargetsTextureSize.x;
		ivec3 morphUV = ivec3( x, y, morphTargetIndex );
		return texelFetch( morphTargetsTexture, morphUV, 0 );
	}
#endif`,p1=`#ifdef USE_MORPHTARGETS
	transformed *= morphTargetBaseInfluence;
	for ( int i = 0; i < MORPHTARGETS_COUNT; i ++ ) {
		if ( morphTargetInfluences[ i ] != 0.0 ) transformed += getMorph( gl_VertexID, i, 0 ).xyz * morphTargetInfluences[ i ];
	}
#endif`,m1=`float faceDirection = gl_FrontFacing ? 1.0 : - 1.0;
#ifdef FLAT_SHADED
	vec3 fdx = dFdx( vViewPosition );
	vec3 fdy = dFdy( vViewPosition );
	vec3 normal = normalize( cross( fdx, fdy ) );
#else
	vec3 normal = normalize( vNormal );
	#ifdef DOUBLE_SIDED
		normal *= faceDirection;
	#endif
#endif
#if defined( USE_NORMALMAP_TANGENTSPACE ) || defined( USE_CLEARCOAT_NORMALMAP ) || defined( USE_ANISOTROPY )
	#ifdef USE_TANGENT
		mat3 tbn = mat3( normalize( vTangent ), normalize( vBitangent ), normal );
	#else
		mat3 tbn = getTangentFrame( - vViewPosition, normal,
		#if defined( USE_NORMALMAP )
			vNormalMapUv
		#elif defined( USE_CLEARCOAT_NORMALMAP )
			vClearcoatNormalMapUv
		#else
			vUv
		#endif
		);
	#endif
	#ifdef DOUBLE_SIDED
		tbn[0] *= faceDirection;
		tbn[1] *= faceDirection;
	#endif
#endif
#ifdef USE_CLEARCOAT_NORMALMAP
	#ifdef USE_TANGENT
		mat3 tbn2 = mat3( normalize( vTangent ), normalize( vBitangent ), normal );
	#else
		mat3 tbn2 = getTangentFrame( - vViewPosition, normal, vClearcoatNormalMapUv );
	#endif
	#ifdef DOUBLE_SIDED
		tbn2[0] *= faceDirection;
		tbn2[1] *= faceDirection;
	#endif
#endif
vec3 nonPerturbedNormal = normal;`,g1=`#ifdef USE_NORMALMAP_OBJECTSPACE
	normal = texture2D( normalMap, vNormalMapUv ).xyz * 2.0 - 1.0;
	#ifdef FLIP_SIDED
		normal = - normal;
	#endif
	#ifdef DOUBLE_SIDED
		normal = normal * faceDirection;
	#endif
	normal = normalize( normalMatrix * normal );
#elif defined( USE_NORMALMAP_TANGENTSPACE )
	vec3 mapN = texture2D( normalMap, vNormalMapUv ).xyz * 2.0 - 1.0;
	#if defined( USE_PACKED_NORMALMAP )
		mapN = vec3( mapN.xy, sqrt( saturate( 1.0 - dot( mapN.xy, mapN.xy ) ) ) );
	#endif
	mapN.xy *= normalScale;
	normal = normalize( tbn * mapN );
#elif defined( USE_BUMPMAP )
	normal = perturbNormalArb( - vViewPosition, normal, dHdxy_fwd(), faceDirection );
#endif`,x1=`#ifndef FLAT_SHADED
	varying vec3 vNormal;
	#ifdef USE_TANGENT
		varying vec3 vTangent;
		varying vec3 vBitangent;
	#endif
#endif`,y1=`#ifndef FLAT_SHADED
	varying vec3 vNormal;
	#ifdef USE_TANGENT
		varying vec3 vTangent;
		varying vec3 vBitangent;
	#endif
#endif`,_1=`#ifndef FLAT_SHADED
	vNormal = normalize( transformedNormal );
	#ifdef USE_TANGENT
		vTangent = normalize( transformedTangent );
		vBitangent = normalize( cross( vNormal, vTangent ) * tangent.w );
		#ifdef FLIP_SIDED
			vBitangent = - vBitangent;
		#endif
	#endif
#endif`,S1=`#ifdef USE_NORMALMAP
	uniform sampler2D normalMap;
	uniform vec2 normalScale;
#endif
#ifdef USE_NORMALMAP_OBJECTSPACE
	uniform mat3 normalMatrix;
#endif
#if ! defined ( USE_TANGENT ) && ( defined ( USE_NORMALMAP_TANGENTSPACE ) || defined ( USE_CLEARCOAT_NORMALMAP ) || defined( USE_ANISOTROPY ) )
	mat3 getTangentFrame( vec3 eye_pos, vec3 surf_norm, vec2 uv ) {
		vec3 q0 = dFdx( eye_pos.xyz );
		vec3 q1 = dFdy( eye_pos.xyz );
		vec2 st0 = dFdx( uv.st );
		vec2 st1 = dFdy( uv.st );
		vec3 N = surf_norm;
		vec3 q1perp = cross( q1, N );
		vec3 q0perp = cross( N, q0 );
		vec3 T = q1perp * st0.x + q0perp * st1.x;
		vec3 B = q1perp * st0.y + q0perp * st1.y;
		float det = max( dot( T, T ), dot( B, B ) );
		float scale = ( det == 0.0 ) ? 0.0 : inversesqrt( det );
		return mat3( T * scale, B * scale, N );
	}
#endif`,v1=`#ifdef USE_CLEARCOAT
	vec3 clearcoatNormal = nonPerturbedNormal;
#endif`,b1=`#ifdef USE_CLEARCOAT_NORMALMAP
	vec3 clearcoatMapN = texture2D( clearcoatNormalMap, vClearcoatNormalMapUv ).xyz * 2.0 - 1.0;
	clearcoatMapN.xy *= clearcoatNormalScale;
	clearcoatNormal = normalize( tbn2 * clearcoatMapN );
#endif`,M1=`#ifdef USE_CLEARCOATMAP
	uniform sampler2D clearcoatMap;
#endif
#ifdef USE_CLEARCOAT_NORMALMAP
	uniform sampler2D clearcoatNormalMap;
	uniform vec2 clearcoatNormalScale;
#endif
#ifdef USE_CLEARCOAT_ROUGHNESSMAP
	uniform sampler2D clearcoatRoughnessMap;
#endif`,L1=`#ifdef USE_IRIDESCENCEMAP
	uniform sampler2D iridescenceMap;
#endif
#ifdef USE_IRIDESCENCE_THICKNESSMAP
	uniform sampler2D iridescenceThicknessMap;
#endif`,w1=`#ifdef OPAQUE
diffuseColor.a = 1.0;
#endif
#ifdef USE_TRANSMISSION
diffuseColor.a *= material.transmissionAlpha;
#endif
gl_FragColor = vec4( outgoingLight, diffuseColor.a );`,I1=`vec3 packNormalToRGB( const in vec3 normal ) {
	return normalize( normal ) * 0.5 + 0.5;
}
vec3 unpackRGBToNormal( const in vec3 rgb ) {
	return 2.0 * rgb.xyz - 1.0;
}
const float PackUpscale = 256. / 255.;const float UnpackDownscale = 255. / 256.;const float ShiftRight8 = 1. / 256.;
const float Inv255 = 1. / 255.;
const vec4 PackFactors = vec4( 1.0, 256.0, 256.0 * 256.0, 256.0 * 256.0 * 256.0 );
const vec2 UnpackFactors2 = vec2( UnpackDownscale, 1.0 / PackFactors.g );
const vec3 UnpackFactors3 = vec3( UnpackDownscale / PackFactors.rg, 1.0 / PackFactors.b );
const vec4 UnpackFactors4 = vec4( UnpackDownscale / PackFactors.rgb, 1.0 / PackFactors.a );
vec4 packDepthToRGBA( const in float v ) {
	if( v <= 0.0 )
		return vec4( 0., 0., 0., 0. );
	if( v >= 1.0 )
		return vec4( 1., 1., 1., 1. );
	float vuf;
	float af = modf( v * PackFactors.a, vuf );
	float bf = modf( vuf * ShiftRight8, vuf );
	float gf = modf( vuf * ShiftRight8, vuf );
	return vec4( vuf * Inv255, gf * PackUpscale, bf * PackUpscale, af );
}
vec3 packDepthToRGB( const in float v ) {
	if( v <= 0.0 )
		return vec3( 0., 0., 0. );
	if( v >= 1.0 )
		return vec3( 1., 1., 1. );
	float vuf;
	float bf = modf( v * PackFactors.b, vuf );
	float gf = modf( vuf * ShiftRight8, vuf );
	return vec3( vuf * Inv255, gf * PackUpscale, bf );
}
vec2 packDepthToRG( const in float v ) {
	if( v <= 0.0 )
		return vec2( 0., 0. );
	if( v >= 1.0 )
		return vec2( 1., 1. );
	float vuf;
	float gf = modf( v * 256., vuf );
	return vec2( vuf * Inv255, gf );
}
float unpackRGBAToDepth( const in vec4 v ) {
	return dot( v, UnpackFactors4 );
}
float unpackRGBToDepth( const in vec3 v ) {
	return dot( v, UnpackFactors3 );
}
float unpackRGToDepth( const in vec2 v ) {
	return v.r * UnpackFactors2.r + v.g * UnpackFactors2.g;
}
vec4 pack2HalfToRGBA( const in vec2 v ) {
	vec4 r = vec4( v.x, fract( v.x * 255.0 ), v.y, fract( v.y * 255.0 ) );
	return vec4( r.x - r.y / 255.0, r.y, r.z - r.w / 255.0, r.w );
}
vec2 unpackRGBATo2Half( const in vec4 v ) {
	return vec2( v.x + ( v.y / 255.0 ), v.z + ( v.w / 255.0 ) );
}
float viewZToOrthographicDepth( const in float viewZ, const in float near, const in float far ) {
	return ( viewZ + near ) / ( near - far );
}
float orthographicDepthToViewZ( const in float depth, const in float near, const in float far ) {
	#ifdef USE_REVERSED_DEPTH_BUFFER
	
		return depth * ( far - near ) - far;
	#else
		return depth * ( near - far ) - near;
	#endif
}
float viewZToPerspectiveDepth( const in float viewZ, const in float near, const in float far ) {
	return ( ( near + viewZ ) * far ) / ( ( far - near ) * viewZ );
}
float perspectiveDepthToViewZ( const in float depth, const in float near, const in float far ) {
	
	#ifdef USE_REVERSED_DEPTH_BUFFER
		return ( near * far ) / ( ( near - far ) * depth - near );
	#else
		return ( near * far ) / ( ( far - near ) * depth - far );
	#endif
}`,A1=`#ifdef PREMULTIPLIED_ALPHA
	gl_FragColor.rgb *= gl_FragColor.a;
#endif`,E1=`vec4 mvPosition = vec4( transformed, 1.0 );
#ifdef USE_BATCHING
	mvPosition = batchingMatrix * mvPosition;
#endif
#ifdef USE_INSTANCING
	mvPosition = instanceMatrix * mvPosition;
#endif
mvPosition = modelViewMatrix * mvPosition;
gl_Position = projectionMatrix * mvPosition;`,C1=`#ifdef DITHERING
	gl_FragColor.rgb = dithering( gl_FragColor.rgb );
#endif`,T1=`#ifdef DITHERING
	vec3 dithering( vec3 color ) {
		float grid_position = rand( gl_FragCoord.xy );
		vec3 dither_shift_RGB = vec3( 0.25 / 255.0, -0.25 / 255.0, 0.25 / 255.0 );
		dither_shift_RGB = mix( 2.0 * dither_shift_RGB, -2.0 * dither_shift_RGB, grid_position );
		return color + dither_shift_RGB;
	}
#endif`,R1=`float roughnessFactor = roughness;
#ifdef USE_ROUGHNESSMAP
	vec4 texelRoughness = texture2D( roughnessMap, vRoughnessMapUv );
	roughnessFactor *= texelRoughness.g;
#endif`,P1=`#ifdef USE_ROUGHNESSMAP
	uniform sampler2D roughnessMap;
#endif`,D1=`#if NUM_SPOT_LIGHT_COORDS > 0
	varying vec4 vSpotLightCoord[ NUM_SPOT_LIGHT_COORDS ];
#endif
#if NUM_SPOT_LIGHT_MAPS > 0
	uniform sampler2D spotLightMap[ NUM_SPOT_LIGHT_MAPS ];
#endif
#ifdef USE_SHADOWMAP
	#if NUM_SUN_LIGHT_SHADOWS > 0
		#define SUN_LIGHT_CASCADES 2
		#if defined( SHADOWMAP_TYPE_PCF )
			uniform sampler2DShadow sunShadowMap[ NUM_SUN_LIGHT_SHADOWS ];
		#else
			uniform sampler2D sunShadowMap[ NUM_SUN_LIGHT_SHADOWS ];
		#endif
		uniform mat4 sunShadowMatrix[ NUM_SUN_LIGHT_SHADOWS * SUN_LIGHT_CASCADES ];
		uniform vec4 sunShadowCascade[ NUM_SUN_LIGHT_SHADOWS * SUN_LIGHT_CASCADES ];
		varying vec4 vSunShadowWorldPosition;
		varying vec3 vSunShadowWorldNormal;
		struct SunLightShadow {
			float shadowIntensity;
			float shadowBias;
			float shadowNormalBias;
			float shadowRadius;
			vec2 shadowMapSize;
		};
		uniform SunLightShadow sunLightShadows[ NUM_SUN_LIGHT_SHADOWS ];
	#endif
	#if NUM_DIR_LIGHT_SHADOWS > 0
		#if defined( SHADOWMAP_TYPE_PCF )
			uniform sampler2DShadow directionalShadowMap[ NUM_DIR_LIGHT_SHADOWS ];
		#else
			uniform sampler2D directionalShadowMap[ NUM_DIR_LIGHT_SHADOWS ];
		#endif
		varying vec4 vDirectionalShadowCoord[ NUM_DIR_LIGHT_SHADOWS ];
		struct DirectionalLightShadow {
			float shadowIntensity;
			float shadowBias;
			float shadowNormalBias;
			float shadowRadius;
			vec2 shadowMapSize;
		};
		uniform DirectionalLightShadow directionalLightShadows[ NUM_DIR_LIGHT_SHADOWS ];
	#endif
	#if NUM_SPOT_LIGHT_SHADOWS > 0
		#if defined( SHADOWMAP_TYPE_PCF )
			uniform sampler2DShadow spotShadowMap[ NUM_SPOT_LIGHT_SHADOWS ];
		#else
			uniform sampler2D spotShadowMap[ NUM_SPOT_LIGHT_SHADOWS ];
		#endif
		struct SpotLightShadow {
			float shadowIntensity;
			float shadowBias;
			float shadowNormalBias;
			float shadowRadius;
			vec2 shadowMapSize;
		};
		uniform SpotLightShadow spotLightShadows[ NUM_SPOT_LIGHT_SHADOWS ];
	#endif
	#if NUM_POINT_LIGHT_SHADOWS > 0
		#if defined( SHADOWMAP_TYPE_PCF )
			uniform samplerCubeShadow pointShadowMap[ NUM_POINT_LIGHT_SHADOWS ];
		#elif defined( SHADOWMAP_TYPE_BASIC )
			uniform samplerCube pointShadowMap[ NUM_POINT_LIGHT_SHADOWS ];
		#endif
		varying vec4 vPointShadowCoord[ NUM_POINT_LIGHT_SHADOWS ];
		struct PointLightShadow {
			float shadowIntensity;
			float shadowBias;
			float shadowNormalBias;
			float shadowRadius;
			vec2 shadowMapSize;
			float shadowCameraNear;
			float shadowCameraFar;
		};
		uniform PointLightShadow pointLightShadows[ NUM_POINT_LIGHT_SHADOWS ];
	#endif
	#if defined( SHADOWMAP_TYPE_PCF )
		float interleavedGradientNoise( vec2 position ) {
			return fract( 52.9829189 * fract( dot( position, vec2( 0.06711056, 0.00583715 ) ) ) );
		}
		vec2 vogelDiskSample( int sampleIndex, int samplesCount, float phi ) {
			const float goldenAngle = 2.399963229728653;
			float r = sqrt( ( float( sampleIndex ) + 0.5 ) / float( samplesCount ) );
			float theta = float( sampleIndex ) * goldenAngle + phi;
			return vec2( cos( theta ), sin( theta ) ) * r;
		}
	#endif
	#if defined( SHADOWMAP_TYPE_PCF )
		float getShadow( sampler2DShadow shadowMap, vec2 shadowMapSize, float shadowIntensity, float shadowBias, float shadowRadius, vec4 shadowCoord ) {
			float shadow = 1.0;
			shadowCoord.xyz /= shadowCoord.w;
			#ifdef USE_REVERSED_DEPTH_BUFFER
				shadowCoord.z -= shadowBias;
			#else
				shadowCoord.z += shadowBias;
			#endif
			bool inFrustum = shadowCoord.x >= 0.0 && shadowCoord.x <= 1.0 && shadowCoord.y >= 0.0 && shadowCoord.y <= 1.0;
			bool frustumTest = inFrustum && shadowCoord.z <= 1.0;
			if ( frustumTest ) {
				vec2 texelSize = vec2( 1.0 ) / shadowMapSize;
				vec2 radius = shadowRadius * texelSize;
				float phi = interleavedGradientNoise( gl_FragCoord.xy ) * PI2;
				shadow = (
					texture( shadowMap, vec3( shadowCoord.xy + vogelDiskSample( 0, 5, phi ) * radius, shadowCoord.z ) ) +
					texture( shadowMap, vec3( shadowCoord.xy + vogelDiskSample( 1, 5, phi ) * radius, shadowCoord.z ) ) +
					texture( shadowMap, vec3( shadowCoord.xy + vogelDiskSample( 2, 5, phi ) * radius, shadowCoord.z ) ) +
					texture( shadowMap, vec3( shadowCoord.xy + vogelDiskSample( 3, 5, phi ) * radius, shadowCoord.z ) ) +
					texture( shadowMap, vec3( shadowCoord.xy + vogelDiskSample( 4, 5, phi ) * radius, shadowCoord.z ) )
				) * 0.2;
			}
			return mix( 1.0, shadow, shadowIntensity );
		}
	#elif defined( SHADOWMAP_TYPE_VSM )
		float getShadow( sampler2D shadowMap, vec2 shadowMapSize, float shadowIntensity, float shadowBias, float shadowRadius, vec4 shadowCoord ) {
			float shadow = 1.0;
			shadowCoord.xyz /= shadowCoord.w;
			#ifdef USE_REVERSED_DEPTH_BUFFER
				shadowCoord.z -= shadowBias;
			#else
				shadowCoord.z += shadowBias;
			#endif
			bool inFrustum = shadowCoord.x >= 0.0 && shadowCoord.x <= 1.0 && shadowCoord.y >= 0.0 && shadowCoord.y <= 1.0;
			bool frustumTest = inFrustum && shadowCoord.z <= 1.0;
			if ( frustumTest ) {
				vec2 distribution = textureLod( shadowMap, shadowCoord.xy, 0.0 ).rg;
				float mean = distribution.x;
				float variance = distribution.y * distribution.y;
				#ifdef USE_REVERSED_DEPTH_BUFFER
					float hard_shadow = step( mean, shadowCoord.z );
				#else
					float hard_shadow = step( shadowCoord.z, mean );
				#endif
				
				if ( hard_shadow == 1.0 ) {
					shadow = 1.0;
				} else {
					variance = max( variance, 0.0000001 );
					float d = shadowCoord.z - mean;
					float p_max = variance / ( variance + d * d );
					p_max = clamp( ( p_max - 0.3 ) / 0.65, 0.0, 1.0 );
					shadow = max( hard_shadow, p_max );
				}
			}
			return mix( 1.0, shadow, shadowIntensity );
		}
	#else
		float getShadow( sampler2D shadowMap, vec2 shadowMapSize, float shadowIntensity, float shadowBias, float shadowRadius, vec4 shadowCoord ) {
			float shadow = 1.0;
			shadowCoord.xyz /= shadowCoord.w;
			#ifdef USE_REVERSED_DEPTH_BUFFER
				shadowCoord.z -= shadowBias;
			#else
				shadowCoord.z += shadowBias;
			#endif
			bool inFrustum = shadowCoord.x >= 0.0 && shadowCoord.x <= 1.0 && shadowCoord.y >= 0.0 && shadowCoord.y <= 1.0;
			bool frustumTest = inFrustum && shadowCoord.z <= 1.0;
			if ( frustumTest ) {
				float depth = textureLod( shadowMap, shadowCoord.xy, 0.0 ).r;
				#ifdef USE_REVERSED_DEPTH_BUFFER
					shadow = step( depth, shadowCoord.z );
				#else
					shadow = step( shadowCoord.z, depth );
				#endif
			}
			return mix( 1.0, shadow, shadowIntensity );
		}
	#endif
	#if NUM_SUN_LIGHT_SHADOWS > 0
		float getSunShadow(
			#if defined( SHADOWMAP_TYPE_PCF )
				sampler2DShadow shadowMap,
			#else
				sampler2D shadowMap,
			#endif
			SunLightShadow sunLightShadow,
			int shadowIndex
		) {
			vec4 shadowWorldPosition = vec4( vSunShadowWorldPosition.xyz + vSunShadowWorldNormal * sunLightShadow.shadowNormalBias, 1.0 );
			float viewDepth = vSunShadowWorldPosition.w;
			int cascadeOffset = shadowIndex * SUN_LIGHT_CASCADES;
			float shadow = 1.0;
			for ( int i = SUN_LIGHT_CASCADES - 1; i >= 0; i -- ) {
				vec4 cascade = sunShadowCascade[ cascadeOffset + i ];
				if ( viewDepth >= cascade.x && viewDepth < cascade.y ) {
					float cascadeShadow = getShadow(
						shadowMap,
						sunLightShadow.shadowMapSize,
						sunLightShadow.shadowIntensity,
						sunLightShadow.shadowBias,
						sunLightShadow.shadowRadius,
						sunShadowMatrix[ cascadeOffset + i ] * shadowWorldPosition
					);
					shadow = mix( cascadeShadow, shadow, smoothstep( cascade.z, cascade.y, viewDepth ) );
				}
			}
			return shadow;
		}
	#endif
	#if NUM_POINT_LIGHT_SHADOWS > 0
	#if defined( SHADOWMAP_TYPE_PCF )
	float getPointShadow( samplerCubeShadow shadowMap, vec2 shadowMapSize, float shadowIntensity, float shadowBias, float shadowRadius, vec4 shadowCoord, float shadowCameraNear, float shadowCameraFar ) {
		float shadow = 1.0;
		vec3 lightToPosition = shadowCoord.xyz;
		vec3 bd3D = normalize( lightToPosition );
		vec3 absVec = abs( lightToPosition );
		float viewSpaceZ = max( max( absVec.x, absVec.y ), absVec.z );
		if ( viewSpaceZ - shadowCameraFar <= 0.0 && viewSpaceZ - shadowCameraNear >= 0.0 ) {
			float lightDistance = length( lightToPosition );
			float depthRange = shadowCameraFar - shadowCameraNear;
			#ifdef USE_REVERSED_DEPTH_BUFFER
				float depthA = - shadowCameraNear / depthRange - shadowBias;
				float depthB = shadowCameraNear * shadowCameraFar / ( depthRange * lightDistance );
			#else
				float depthA = shadowCameraFar / depthRange + shadowBias;
				float depthB = - shadowCameraNear * shadowCameraFar / ( depthRange * lightDistance );
			#endif
			float texelSize = shadowRadius / shadowMapSize.x;
			vec3 absDir = abs( bd3D );
			vec3 tangent = absDir.x > absDir.z ? vec3( 0.0, 1.0, 0.0 ) : vec3( 1.0, 0.0, 0.0 );
			tangent = normalize( cross( bd3D, tangent ) );
			vec3 bitangent = cross( bd3D, tangent );
			float phi = interleavedGradientNoise( gl_FragCoord.xy ) * PI2;
			shadow = 0.0;
			for ( int i = 0; i < 5; i ++ ) {
				vec2 offset = vogelDiskSample( i, 5, phi );
				vec3 direction = bd3D + ( tangent * offset.x + bitangent * offset.y ) * texelSize;
				vec3 absDirection = abs( direction );
				float dp = depthA + depthB / max( max( absDirection.x, absDirection.y ), absDirection.z );
				shadow += texture( shadowMap, vec4( direction, dp ) );
			}
			shadow *= 0.2;
		}
		return mix( 1.0, shadow, shadowIntensity );
	}
	#elif defined( SHADOWMAP_TYPE_BASIC )
	float getPointShadow( samplerCube shadowMap, vec2 shadowMapSize, float shadowIntensity, float shadowBias, float shadowRadius, vec4 shadowCoord, float shadowCameraNear, float shadowCameraFar ) {
		float shadow = 1.0;
		vec3 lightToPosition = shadowCoord.xyz;
		vec3 absVec = abs( lightToPosition );
		float viewSpaceZ = max( max( absVec.x, absVec.y ), absVec.z );
		if ( viewSpaceZ - shadowCameraFar <= 0.0 && viewSpaceZ - shadowCameraNear >= 0.0 ) {
			float dp = ( shadowCameraFar * ( viewSpaceZ - shadowCameraNear ) ) / ( viewSpaceZ * ( shadowCameraFar - shadowCameraNear ) );
			dp += shadowBias;
			vec3 bd3D = normalize( lightToPosition );
			float depth = textureLod( shadowMap, bd3D, 0.0 ).r;
			#ifdef USE_REVERSED_DEPTH_BUFFER
				depth = 1.0 - depth;
			#endif
			shadow = step( dp, depth );
		}
		return mix( 1.0, shadow, shadowIntensity );
	}
	#endif
	#endif
#endif`,N1=`#if NUM_SPOT_LIGHT_COORDS > 0
	uniform mat4 spotLightMatrix[ NUM_SPOT_LIGHT_COORDS ];
	varying vec4 vSpotLightCoord[ NUM_SPOT_LIGHT_COORDS ];
#endif
#ifdef USE_SHADOWMAP
	#if NUM_SUN_LIGHT_SHADOWS > 0
		varying vec4 vSunShadowWorldPosition;
		varying vec3 vSunShadowWorldNormal;
	#endif
	#if NUM_DIR_LIGHT_SHADOWS > 0
		uniform mat4 directionalShadowMatrix[ NUM_DIR_LIGHT_SHADOWS ];
		varying vec4 vDirectionalShadowCoord[ NUM_DIR_LIGHT_SHADOWS ];
		struct DirectionalLightShadow {
			float shadowIntensity;
			float shadowBias;
			float shadowNormalBias;
			float shadowRadius;
			vec2 shadowMapSize;
		};
		uniform DirectionalLightShadow directionalLightShadows[ NUM_DIR_LIGHT_SHADOWS ];
	#endif
	#if NUM_SPOT_LIGHT_SHADOWS > 0
		struct SpotLightShadow {
			float shadowIntensity;
			float shadowBias;
			float shadowNormalBias;
			float shadowRadius;
			vec2 shadowMapSize;
		};
		uniform SpotLightShadow spotLightShadows[ NUM_SPOT_LIGHT_SHADOWS ];
	#endif
	#if NUM_POINT_LIGHT_SHADOWS > 0
		uniform mat4 pointShadowMatrix[ NUM_POINT_LIGHT_SHADOWS ];
		varying vec4 vPointShadowCoord[ NUM_POINT_LIGHT_SHADOWS ];
		struct PointLightShadow {
			float shadowIntensity;
			float shadowBias;
			float shadowNormalBias;
			float shadowRadius;
			vec2 shadowMapSize;
			float shadowCameraNear;
			float shadowCameraFar;
		};
		uniform PointLightShadow pointLightShadows[ NUM_POINT_LIGHT_SHADOWS ];
	#endif
#endif`,F1=`#if ( defined( USE_SHADOWMAP ) && ( NUM_DIR_LIGHT_SHADOWS > 0 || NUM_SUN_LIGHT_SHADOWS > 0 || NUM_POINT_LIGHT_SHADOWS > 0 ) ) || ( NUM_SPOT_LIGHT_COORDS > 0 )
	#ifdef HAS_NORMAL
		vec3 shadowWorldNormal = transformNormalByInverseViewMatrix( transformedNormal, viewMatrix );
	#else
		vec3 shadowWorldNormal = vec3( 0.0 );
	#endif
	vec4 shadowWorldPosition;
#endif
#if defined( USE_SHADOWMAP )
	#if NUM_SUN_LIGHT_SHADOWS > 0
		vSunShadowWorldPosition = vec4( worldPosition.xyz, - mvPosition.z );
		vSunShadowWorldNormal = shadowWorldNormal;
	#endif
	#if NUM_DIR_LIGHT_SHADOWS > 0
		#pragma unroll_loop_start
		for ( int i = 0; i < NUM_DIR_LIGHT_SHADOWS; i ++ ) {
			shadowWorldPosition = worldPosition + vec4( shadowWorldNormal * directionalLightShadows[ i ].shadowNormalBias, 0 );
			vDirectionalShadowCoord[ i ] = directionalShadowMatrix[ i ] * shadowWorldPosition;
		}
		#pragma unroll_loop_end
	#endif
	#if NUM_POINT_LIGHT_SHADOWS > 0
		#pragma unroll_loop_start
		for ( int i = 0; i < NUM_POINT_LIGHT_SHADOWS; i ++ ) {
			shadowWorldPosition = worldPosition + vec4( shadowWorldNormal * pointLightShadows[ i ].shadowNormalBias, 0 );
			vPointShadowCoord[ i ] = pointShadowMatrix[ i ] * shadowWorldPosition;
		}
		#pragma unroll_loop_end
	#endif
#endif
#if NUM_SPOT_LIGHT_COORDS > 0
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_SPOT_LIGHT_COORDS; i ++ ) {
		shadowWorldPosition = worldPosition;
		#if ( defined( USE_SHADOWMAP ) && UNROLLED_LOOP_INDEX < NUM_SPOT_LIGHT_SHADOWS )
			shadowWorldPosition.xyz += shadowWorldNormal * spotLightShadows[ i ].shadowNormalBias;
		#endif
		vSpotLightCoord[ i ] = spotLightMatrix[ i ] * shadowWorldPosition;
	}
	#pragma unroll_loop_end
#endif`,O1=`float getShadowMask() {
	float shadow = 1.0;
	#ifdef USE_SHADOWMAP
	#if NUM_SUN_LIGHT_SHADOWS > 0
	SunLightShadow sunLight;
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_SUN_LIGHT_SHADOWS; i ++ ) {
		sunLight = sunLightShadows[ i ];
		shadow *= receiveShadow ? getSunShadow( sunShadowMap[ i ], sunLight, UNROLLED_LOOP_INDEX ) : 1.0;
	}
	#pragma unroll_loop_end
	#endif
	#if NUM_DIR_LIGHT_SHADOWS > 0
	DirectionalLightShadow directionalLight;
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_DIR_LIGHT_SHADOWS; i ++ ) {
		directionalLight = directionalLightShadows[ i ];
		shadow *= receiveShadow ? getShadow( directionalShadowMap[ i ], directionalLight.shadowMapSize, directionalLight.shadowIntensity, directionalLight.shadowBias, directionalLight.shadowRadius, vDirectionalShadowCoord[ i ] ) : 1.0;
	}
	#pragma unroll_loop_end
	#endif
	#if NUM_SPOT_LIGHT_SHADOWS > 0
	SpotLightShadow spotLight;
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_SPOT_LIGHT_SHADOWS; i ++ ) {
		spotLight = spotLightShadows[ i ];
		shadow *= receiveShadow ? getShadow( spotShadowMap[ i ], spotLight.shadowMapSize, spotLight.shadowIntensity, spotLight.shadowBias, spotLight.shadowRadius, vSpotLightCoord[ i ] ) : 1.0;
	}
	#pragma unroll_loop_end
	#endif
	#if NUM_POINT_LIGHT_SHADOWS > 0 && ( defined( SHADOWMAP_TYPE_PCF ) || defined( SHADOWMAP_TYPE_BASIC ) )
	PointLightShadow pointLight;
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_POINT_LIGHT_SHADOWS; i ++ ) {
		pointLight = pointLightShadows[ i ];
		shadow *= receiveShadow ? getPointShadow( pointShadowMap[ i ], pointLight.shadowMapSize, pointLight.shadowIntensity, pointLight.shadowBias, pointLight.shadowRadius, vPointShadowCoord[ i ], pointLight.shadowCameraNear, pointLight.shadowCameraFar ) : 1.0;
	}
	#pragma unroll_loop_end
	#endif
	#endif
	return shadow;
}`,B1=`#ifdef USE_SKINNING
	mat4 boneMatX = getBoneMatrix( skinIndex.x );
	mat4 boneMatY = getBoneMatrix( skinIndex.y );
	mat4 boneMatZ = getBoneMatrix( skinIndex.z );
	mat4 boneMatW = getBoneMatrix( skinIndex.w );
#endif`,U1=`#ifdef USE_SKINNING
	uniform mat4 bindMatrix;
	uniform mat4 bindMatrixInverse;
	uniform highp sampler2D boneTexture;
	mat4 getBoneMatrix( const in float i ) {
		int size = textureSize( boneTexture, 0 ).x;
		int j = int( i ) * 4;
		int x = j % size;
		int y = j / size;
		vec4 v1 = texelFetch( boneTexture, ivec2( x, y ), 0 );
		vec4 v2 = texelFetch( boneTexture, ivec2( x + 1, y ), 0 );
		vec4 v3 = texelFetch( boneTexture, ivec2( x + 2, y ), 0 );
		vec4 v4 = texelFetch( boneTexture, ivec2( x + 3, y ), 0 );
		return mat4( v1, v2, v3, v4 );
	}
#endif`,k1=`#ifdef USE_SKINNING
	vec4 skinVertex = bindMatrix * vec4( transformed, 1.0 );
	vec4 skinned = vec4( 0.0 );
	skinned += boneMatX * skinVertex * skinWeight.x;
	skinned += boneMatY * skinVertex * skinWeight.y;
	skinned += boneMatZ * skinVertex * skinWeight.z;
	skinned += boneMatW * skinVertex * skinWeight.w;
	transformed = ( bindMatrixInverse * skinned ).xyz;
#endif`,G1=`#ifdef USE_SKINNING
	mat4 skinMatrix = mat4( 0.0 );
	skinMatrix += skinWeight.x * boneMatX;
	skinMatrix += skinWeight.y * boneMatY;
	skinMatrix += skinWeight.z * boneMatZ;
	skinMatrix += skinWeight.w * boneMatW;
	skinMatrix = bindMatrixInverse * skinMatrix * bindMatrix;
	objectNormal = vec4( skinMatrix * vec4( objectNormal, 0.0 ) ).xyz;
	#ifdef USE_TANGENT
		objectTangent = vec4( skinMatrix * vec4( objectTangent, 0.0 ) ).xyz;
	#endif
#endif`,z1=`float specularStrength;
#ifdef USE_SPECULARMAP
	vec4 texelSpecular = texture2D( specularMap, vSpecularMapUv );
	specularStrength = texelSpecular.r;
#else
	specularStrength = 1.0;
#endif`,V1=`#ifdef USE_SPECULARMAP
	uniform sampler2D specularMap;
#endif`,H1=`#if defined( TONE_MAPPING )
	gl_FragColor.rgb = toneMapping( gl_FragColor.rgb );
#endif`,W1=`#ifndef saturate
#define saturate( a ) clamp( a, 0.0, 1.0 )
#endif
uniform float toneMappingExposure;
vec3 LinearToneMapping( vec3 color ) {
	return saturate( toneMappingExposure * color );
}
vec3 ReinhardToneMapping( vec3 color ) {
	color *= toneMappingExposure;
	return saturate( color / ( vec3( 1.0 ) + color ) );
}
vec3 CineonToneMapping( vec3 color ) {
	color *= toneMappingExposure;
	color = max( vec3( 0.0 ), color - 0.004 );
	return pow( ( color * ( 6.2 * color + 0.5 ) ) / ( color * ( 6.2 * color + 1.7 ) + 0.06 ), vec3( 2.2 ) );
}
vec3 RRTAndODTFit( vec3 v ) {
	vec3 a = v * ( v + 0.0245786 ) - 0.000090537;
	vec3 b = v * ( 0.983729 * v + 0.4329510 ) + 0.238081;
	return a / b;
}
vec3 ACESFilmicToneMapping( vec3 color ) {
	const mat3 ACESInputMat = mat3(
		vec3( 0.59719, 0.07600, 0.02840 ),		vec3( 0.35458, 0.90834, 0.13383 ),
		vec3( 0.04823, 0.01566, 0.83777 )
	);
	const mat3 ACESOutputMat = mat3(
		vec3(  1.60475, -0.10208, -0.00327 ),		vec3( -0.53108,  1.10813, -0.07276 ),
		vec3( -0.07367, -0.00605,  1.07602 )
	);
	color *= toneMappingExposure / 0.6;
	color = ACESInputMat * color;
	color = RRTAndODTFit( color );
	color = ACESOutputMat * color;
	return saturate( color );
}
const mat3 LINEAR_REC2020_TO_LINEAR_SRGB = mat3(
	vec3( 1.6605, - 0.1246, - 0.0182 ),
	vec3( - 0.5876, 1.1329, - 0.1006 ),
	vec3( - 0.0728, - 0.0083, 1.1187 )
);
const mat3 LINEAR_SRGB_TO_LINEAR_REC2020 = mat3(
	vec3( 0.6274, 0.0691, 0.0164 ),
	vec3( 0.3293, 0.9195, 0.0880 ),
	vec3( 0.0433, 0.0113, 0.8956 )
);
vec3 agxDefaultContrastApprox( vec3 x ) {
	vec3 x2 = x * x;
	vec3 x4 = x2 * x2;
	return + 15.5 * x4 * x2
		- 40.14 * x4 * x
		+ 31.96 * x4
		- 6.868 * x2 * x
		+ 0.4298 * x2
		+ 0.1191 * x
		- 0.00232;
}
vec3 AgXToneMapping( vec3 color ) {
	const mat3 AgXInsetMatrix = mat3(
		vec3( 0.856627153315983, 0.137318972929847, 0.11189821299995 ),
		vec3( 0.0951212405381588, 0.761241990602591, 0.0767994186031903 ),
		vec3( 0.0482516061458583, 0.101439036467562, 0.811302368396859 )
	);
	const mat3 AgXOutsetMatrix = mat3(
		vec3( 1.1271005818144368, - 0.1413297634984383, - 0.14132976349843826 ),
		vec3( - 0.11060664309660323, 1.157823702216272, - 0.11060664309660294 ),
		vec3( - 0.016493938717834573, - 0.016493938717834257, 1.2519364065950405 )
	);
	const float AgxMinEv = - 12.47393;	const float AgxMaxEv = 4.026069;
	color *= toneMappingExposure;
	color = LINEAR_SRGB_TO_LINEAR_REC2020 * color;
	color = AgXInsetMatrix * color;
	color = max( color, 1e-10 );	color = log2( color );
	color = ( color - AgxMinEv ) / ( AgxMaxEv - AgxMinEv );
	color = clamp( color, 0.0, 1.0 );
	color = agxDefaultContrastApprox( color );
	color = AgXOutsetMatrix * color;
	color = pow( max( vec3( 0.0 ), color ), vec3( 2.2 ) );
	color = LINEAR_REC2020_TO_LINEAR_SRGB * color;
	color = clamp( color, 0.0, 1.0 );
	return color;
}
vec3 NeutralToneMapping( vec3 color ) {
	const float StartCompression = 0.8 - 0.04;
	const float Desaturation = 0.15;
	color *= toneMappingExposure;
	float x = min( color.r, min( color.g, color.b ) );
	float offset = x < 0.08 ? x - 6.25 * x * x : 0.04;
	color -= offset;
	float peak = max( color.r, max( color.g, color.b ) );
	if ( peak < StartCompression ) return color;
	float d = 1. - StartCompression;
	float newPeak = 1. - d * d / ( peak + d - StartCompression );
	color *= newPeak / peak;
	float g = 1. - 1. / ( Desaturation * ( peak - newPeak ) + 1. );
	return mix( color, vec3( newPeak ), g );
}
vec3 CustomToneMapping( vec3 color ) { return color; }`,q1=`#ifdef USE_TRANSMISSION
	material.transmission = transmission;
	material.transmissionAlpha = 1.0;
	material.thickness = thickness;
	material.attenuationDistance = attenuationDistance;
	material.attenuationColor = attenuationColor;
	#ifdef USE_TRANSMISSIONMAP
		material.transmission *= texture2D( transmissionMap, vTransmissionMapUv ).r;
	#endif
	#ifdef USE_THICKNESSMAP
		material.thickness *= texture2D( thicknessMap, vThicknessMapUv ).g;
	#endif
	vec3 pos = vWorldPosition;
	vec3 v = normalize( cameraPosition - pos );
	vec3 n = transformNormalByInverseViewMatrix( normal, viewMatrix );
	vec4 transmitted = getIBLVolumeRefraction(
		n, v, material.roughness, material.diffuseContribution, material.specularColorBlended, material.specularF90,
		pos, modelMatrix, viewMatrix, projectionMatrix, material.dispersion, material.ior, material.thickness,
		material.attenuationColor, material.attenuationDistance );
	material.transmissionAlpha = mix( material.transmissionAlpha, transmitted.a, material.transmission );
	totalDiffuse = mix( totalDiffuse, transmitted.rgb, material.transmission );
#endif`,X1=`#ifdef USE_TRANSMISSION
	uniform float transmission;
	uniform float thickness;
	uniform float attenuationDistance;
	uniform vec3 attenuationColor;
	#ifdef USE_TRANSMISSIONMAP
		uniform sampler2D transmissionMap;
	#endif
	#ifdef USE_THICKNESSMAP
		uniform sampler2D thicknessMap;
	#endif
	uniform vec2 transmissionSamplerSize;
	uniform sampler2D transmissionSamplerMap;
	uniform mat4 modelMatrix;
	uniform mat4 projectionMatrix;
	varying vec3 vWorldPosition;
	float w0( float a ) {
		return ( 1.0 / 6.0 ) * ( a * ( a * ( - a + 3.0 ) - 3.0 ) + 1.0 );
	}
	float w1( float a ) {
		return ( 1.0 / 6.0 ) * ( a *  a * ( 3.0 * a - 6.0 ) + 4.0 );
	}
	float w2( float a ){
		return ( 1.0 / 6.0 ) * ( a * ( a * ( - 3.0 * a + 3.0 ) + 3.0 ) + 1.0 );
	}
	float w3( float a ) {
		return ( 1.0 / 6.0 ) * ( a * a * a );
	}
	float g0( float a ) {
		return w0( a ) + w1( a );
	}
	float g1( float a ) {
		return w2( a ) + w3( a );
	}
	float h0( float a ) {
		return - 1.0 + w1( a ) / ( w0( a ) + w1( a ) );
	}
	float h1( float a ) {
		return 1.0 + w3( a ) / ( w2( a ) + w3( a ) );
	}
	vec4 bicubic( sampler2D tex, vec2 uv, vec4 texelSize, float lod ) {
		uv = uv * texelSize.zw + 0.5;
		vec2 iuv = floor( uv );
		vec2 fuv = fract( uv );
		float g0x = g0( fuv.x );
		float g1x = g1( fuv.x );
		float h0x = h0( fuv.x );
		float h1x = h1( fuv.x );
		float h0y = h0( fuv.y );
		float h1y = h1( fuv.y );
		vec2 p0 = ( vec2( iuv.x + h0x, iuv.y + h0y ) - 0.5 ) * texelSize.xy;
		vec2 p1 = ( vec2( iuv.x + h1x, iuv.y + h0y ) - 0.5 ) * texelSize.xy;
		vec2 p2 = ( vec2( iuv.x + h0x, iuv.y + h1y ) - 0.5 ) * texelSize.xy;
		vec2 p3 = ( vec2( iuv.x + h1x, iuv.y + h1y ) - 0.5 ) * texelSize.xy;
		return g0( fuv.y ) * ( g0x * textureLod( tex, p0, lod ) + g1x * textureLod( tex, p1, lod ) ) +
			g1( fuv.y ) * ( g0x * textureLod( tex, p2, lod ) + g1x * textureLod( tex, p3, lod ) );
	}
	vec4 textureBicubic( sampler2D sampler, vec2 uv, float lod ) {
		vec2 fLodSize = vec2( textureSize( sampler, int( lod ) ) );
		vec2 cLodSize = vec2( textureSize( sampler, int( lod + 1.0 ) ) );
		vec2 fLodSizeInv = 1.0 / fLodSize;
		vec2 cLodSizeInv = 1.0 / cLodSize;
		vec4 fSample = bicubic( sampler, uv, vec4( fLodSizeInv, fLodSize ), floor( lod ) );
		vec4 cSample = bicubic( sampler, uv, vec4( cLodSizeInv, cLodSize ), ceil( lod ) );
		return mix( fSample, cSample, fract( lod ) );
	}
	vec3 getVolumeTransmissionRay( const in vec3 n, const in vec3 v, const in float thickness, const in float ior, const in mat4 modelMatrix ) {
		vec3 refractionVector = refract( - v, normalize( n ), 1.0 / ior );
		vec3 modelScale;
		modelScale.x = length( vec3( modelMatrix[ 0 ].xyz ) );
		modelScale.y = length( vec3( modelMatrix[ 1 ].xyz ) );
		modelScale.z = length( vec3( modelMatrix[ 2 ].xyz ) );
		return normalize( refractionVector ) * thickness * modelScale;
	}
	float applyIorToRoughness( const in float roughness, const in float ior ) {
		return roughness * clamp( ior * 2.0 - 2.0, 0.0, 1.0 );
	}
	vec4 getTransmissionSample( const in vec2 fragCoord, const in float roughness, const in float ior ) {
		float lod = log2( transmissionSamplerSize.x ) * applyIorToRoughness( roughness, ior );
		return textureBicubic( transmissionSamplerMap, fragCoord.xy, lod );
	}
	vec3 volumeAttenuation( const in float transmissionDistance, const in vec3 attenuationColor, const in float attenuationDistance ) {
		if ( isinf( attenuationDistance ) ) {
			return vec3( 1.0 );
		} else {
			vec3 attenuationCoefficient = -log( attenuationColor ) / attenuationDistance;
			vec3 transmittance = exp( - attenuationCoefficient * transmissionDistance );			return transmittance;
		}
	}
	vec4 getIBLVolumeRefraction( const in vec3 n, const in vec3 v, const in float roughness, const in vec3 diffuseColor,
		const in vec3 specularColor, const in float specularF90, const in vec3 position, const in mat4 modelMatrix,
		const in mat4 viewMatrix, const in mat4 projMatrix, const in float dispersion, const in float ior, const in float thickness,
		const in vec3 attenuationColor, const in float attenuationDistance ) {
		vec4 transmittedLight;
		vec3 transmittance;
		#ifdef USE_DISPERSION
			float halfSpread = ( ior - 1.0 ) * 0.025 * dispersion;
			vec3 iors = vec3( ior - halfSpread, ior, ior + halfSpread );
			for ( int i = 0; i < 3; i ++ ) {
				vec3 transmissionRay = getVolumeTransmissionRay( n, v, thickness, iors[ i ], modelMatrix );
				vec3 refractedRayExit = position + transmissionRay;
				vec4 ndcPos = projMatrix * viewMatrix * vec4( refractedRayExit, 1.0 );
				vec2 refractionCoords = ndcPos.xy / ndcPos.w;
				refractionCoords += 1.0;
				refractionCoords /= 2.0;
				vec4 transmissionSample = getTransmissionSample( refractionCoords, roughness, iors[ i ] );
				transmittedLight[ i ] = transmissionSample[ i ];
				transmittedLight.a += transmissionSample.a;
				transmittance[ i ] = diffuseColor[ i ] * volumeAttenuation( length( transmissionRay ), attenuationColor, attenuationDistance )[ i ];
			}
			transmittedLight.a /= 3.0;
		#else
			vec3 transmissionRay = getVolumeTransmissionRay( n, v, thickness, ior, modelMatrix );
			vec3 refractedRayExit = position + transmissionRay;
			vec4 ndcPos = projMatrix * viewMatrix * vec4( refractedRayExit, 1.0 );
			vec2 refractionCoords = ndcPos.xy / ndcPos.w;
			refractionCoords += 1.0;
			refractionCoords /= 2.0;
			transmittedLight = getTransmissionSample( refractionCoords, roughness, ior );
			transmittance = diffuseColor * volumeAttenuation( length( transmissionRay ), attenuationColor, attenuationDistance );
		#endif
		vec3 attenuatedColor = transmittance * transmittedLight.rgb;
		vec3 F = EnvironmentBRDF( n, v, specularColor, specularF90, roughness );
		float transmittanceFactor = ( transmittance.r + transmittance.g + transmittance.b ) / 3.0;
		return vec4( ( 1.0 - F ) * attenuatedColor, 1.0 - ( 1.0 - transmittedLight.a ) * transmittanceFactor );
	}
#endif`,Y1=`#if defined( USE_UV ) || defined( USE_ANISOTROPY )
	varying vec2 vUv;
#endif
#ifdef USE_MAP
	varying vec2 vMapUv;
#endif
#ifdef USE_ALPHAMAP
	varying vec2 vAlphaMapUv;
#endif
#ifdef USE_LIGHTMAP
	varying vec2 vLightMapUv;
#endif
#ifdef USE_AOMAP
	varying vec2 vAoMapUv;
#endif
#ifdef USE_BUMPMAP
	varying vec2 vBumpMapUv;
#endif
#ifdef USE_NORMALMAP
	varying vec2 vNormalMapUv;
#endif
#ifdef USE_EMISSIVEMAP
	varying vec2 vEmissiveMapUv;
#endif
#ifdef USE_METALNESSMAP
	varying vec2 vMetalnessMapUv;
#endif
#ifdef USE_ROUGHNESSMAP
	varying vec2 vRoughnessMapUv;
#endif
#ifdef USE_DIFFUSE_ROUGHNESSMAP
	varying vec2 vDiffuseRoughnessMapUv;
#endif
#ifdef USE_ANISOTROPYMAP
	varying vec2 vAnisotropyMapUv;
#endif
#ifdef USE_CLEARCOATMAP
	varying vec2 vClearcoatMapUv;
#endif
#ifdef USE_CLEARCOAT_NORMALMAP
	varying vec2 vClearcoatNormalMapUv;
#endif
#ifdef USE_CLEARCOAT_ROUGHNESSMAP
	varying vec2 vClearcoatRoughnessMapUv;
#endif
#ifdef USE_IRIDESCENCEMAP
	varying vec2 vIridescenceMapUv;
#endif
#ifdef USE_IRIDESCENCE_THICKNESSMAP
	varying vec2 vIridescenceThicknessMapUv;
#endif
#ifdef USE_SHEEN_COLORMAP
	varying vec2 vSheenColorMapUv;
#endif
#ifdef USE_SHEEN_ROUGHNESSMAP
	varying vec2 vSheenRoughnessMapUv;
#endif
#ifdef USE_SPECULARMAP
	varying vec2 vSpecularMapUv;
#endif
#ifdef USE_SPECULAR_COLORMAP
	varying vec2 vSpecularColorMapUv;
#endif
#ifdef USE_SPECULAR_INTENSITYMAP
	varying vec2 vSpecularIntensityMapUv;
#endif
#ifdef USE_TRANSMISSIONMAP
	uniform mat3 transmissionMapTransform;
	varying vec2 vTransmissionMapUv;
#endif
#ifdef USE_THICKNESSMAP
	uniform mat3 thicknessMapTransform;
	varying vec2 vThicknessMapUv;
#endif`,Z1=`#if defined( USE_UV ) || defined( USE_ANISOTROPY )
	varying vec2 vUv;
#endif
#ifdef USE_MAP
	uniform mat3 mapTransform;
	varying vec2 vMapUv;
#endif
#ifdef USE_ALPHAMAP
	uniform mat3 alphaMapTransform;
	varying vec2 vAlphaMapUv;
#endif
#ifdef USE_LIGHTMAP
	uniform mat3 lightMapTransform;
	varying vec2 vLightMapUv;
#endif
#ifdef USE_AOMAP
	uniform mat3 aoMapTransform;
	varying vec2 vAoMapUv;
#endif
#ifdef USE_BUMPMAP
	uniform mat3 bumpMapTransform;
	varying vec2 vBumpMapUv;
#endif
#ifdef USE_NORMALMAP
	uniform mat3 normalMapTransform;
	varying vec2 vNormalMapUv;
#endif
#ifdef USE_DISPLACEMENTMAP
	uniform mat3 displacementMapTransform;
	varying vec2 vDisplacementMapUv;
#endif
#ifdef USE_EMISSIVEMAP
	uniform mat3 emissiveMapTransform;
	varying vec2 vEmissiveMapUv;
#endif
#ifdef USE_METALNESSMAP
	uniform mat3 metalnessMapTransform;
	varying vec2 vMetalnessMapUv;
#endif
#ifdef USE_ROUGHNESSMAP
	uniform mat3 roughnessMapTransform;
	varying vec2 vRoughnessMapUv;
#endif
#ifdef USE_DIFFUSE_ROUGHNESSMAP
	uniform mat3 diffuseRoughnessMapTransform;
	varying vec2 vDiffuseRoughnessMapUv;
#endif
#ifdef USE_ANISOTROPYMAP
	uniform mat3 anisotropyMapTransform;
	varying vec2 vAnisotropyMapUv;
#endif
#ifdef USE_CLEARCOATMAP
	uniform mat3 clearcoatMapTransform;
	varying vec2 vClearcoatMapUv;
#endif
#ifdef USE_CLEARCOAT_NORMALMAP
	uniform mat3 clearcoatNormalMapTransform;
	varying vec2 vClearcoatNormalMapUv;
#endif
#ifdef USE_CLEARCOAT_ROUGHNESSMAP
	uniform mat3 clearcoatRoughnessMapTransform;
	varying vec2 vClearcoatRoughnessMapUv;
#endif
#ifdef USE_SHEEN_COLORMAP
	uniform mat3 sheenColorMapTransform;
	varying vec2 vSheenColorMapUv;
#endif
#ifdef USE_SHEEN_ROUGHNESSMAP
	uniform mat3 sheenRoughnessMapTransform;
	varying vec2 vSheenRoughnessMapUv;
#endif
#ifdef USE_IRIDESCENCEMAP
	uniform mat3 iridescenceMapTransform;
	varying vec2 vIridescenceMapUv;
#endif
#ifdef USE_IRIDESCENCE_THICKNESSMAP
	uniform mat3 iridescenceThicknessMapTransform;
	varying vec2 vIridescenceThicknessMapUv;
#endif
#ifdef USE_SPECULARMAP
	uniform mat3 specularMapTransform;
	varying vec2 vSpecularMapUv;
#endif
#ifdef USE_SPECULAR_COLORMAP
	uniform mat3 specularColorMapTransform;
	varying vec2 vSpecularColorMapUv;
#endif
#ifdef USE_SPECULAR_INTENSITYMAP
	uniform mat3 specularIntensityMapTransform;
	varying vec2 vSpecularIntensityMapUv;
#endif
#ifdef USE_TRANSMISSIONMAP
	uniform mat3 transmissionMapTransform;
	varying vec2 vTransmissionMapUv;
#endif
#ifdef USE_THICKNESSMAP
	uniform mat3 thicknessMapTransform;
	varying vec2 vThicknessMapUv;
#endif`,K1=`#if defined( USE_UV ) || defined( USE_ANISOTROPY )
	vUv = vec3( uv, 1 ).xy;
#endif
#ifdef USE_MAP
	vMapUv = ( mapTransform * vec3( MAP_UV, 1 ) ).xy;
#endif
#ifdef USE_ALPHAMAP
	vAlphaMapUv = ( alphaMapTransform * vec3( ALPHAMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_LIGHTMAP
	vLightMapUv = ( lightMapTransform * vec3( LIGHTMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_AOMAP
	vAoMapUv = ( aoMapTransform * vec3( AOMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_BUMPMAP
	vBumpMapUv = ( bumpMapTransform * vec3( BUMPMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_NORMALMAP
	vNormalMapUv = ( normalMapTransform * vec3( NORMALMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_DISPLACEMENTMAP
	vDisplacementMapUv = ( displacementMapTransform * vec3( DISPLACEMENTMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_EMISSIVEMAP
	vEmissiveMapUv = ( emissiveMapTransform * vec3( EMISSIVEMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_METALNESSMAP
	vMetalnessMapUv = ( metalnessMapTransform * vec3( METALNESSMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_ROUGHNESSMAP
	vRoughnessMapUv = ( roughnessMapTransform * vec3( ROUGHNESSMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_DIFFUSE_ROUGHNESSMAP
	vDiffuseRoughnessMapUv = ( diffuseRoughnessMapTransform * vec3( DIFFUSE_ROUGHNESSMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_ANISOTROPYMAP
	vAnisotropyMapUv = ( anisotropyMapTransform * vec3( ANISOTROPYMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_CLEARCOATMAP
	vClearcoatMapUv = ( clearcoatMapTransform * vec3( CLEARCOATMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_CLEARCOAT_NORMALMAP
	vClearcoatNormalMapUv = ( clearcoatNormalMapTransform * vec3( CLEARCOAT_NORMALMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_CLEARCOAT_ROUGHNESSMAP
	vClearcoatRoughnessMapUv = ( clearcoatRoughnessMapTransform * vec3( CLEARCOAT_ROUGHNESSMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_IRIDESCENCEMAP
	vIridescenceMapUv = ( iridescenceMapTransform * vec3( IRIDESCENCEMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_IRIDESCENCE_THICKNESSMAP
	vIridescenceThicknessMapUv = ( iridescenceThicknessMapTransform * vec3( IRIDESCENCE_THICKNESSMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_SHEEN_COLORMAP
	vSheenColorMapUv = ( sheenColorMapTransform * vec3( SHEEN_COLORMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_SHEEN_ROUGHNESSMAP
	vSheenRoughnessMapUv = ( sheenRoughnessMapTransform * vec3( SHEEN_ROUGHNESSMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_SPECULARMAP
	vSpecularMapUv = ( specularMapTransform * vec3( SPECULARMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_SPECULAR_COLORMAP
	vSpecularColorMapUv = ( specularColorMapTransform * vec3( SPECULAR_COLORMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_SPECULAR_INTENSITYMAP
	vSpecularIntensityMapUv = ( specularIntensityMapTransform * vec3( SPECULAR_INTENSITYMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_TRANSMISSIONMAP
	vTransmissionMapUv = ( transmissionMapTransform * vec3( TRANSMISSIONMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_THICKNESSMAP
	vThicknessMapUv = ( thicknessMapTransform * vec3( THICKNESSMAP_UV, 1 ) ).xy;
#endif`,J1=`#if defined( USE_ENVMAP ) || defined( DISTANCE ) || defined ( USE_SHADOWMAP ) || defined ( USE_TRANSMISSION ) || NUM_SPOT_LIGHT_COORDS > 0
	vec4 worldPosition = vec4( transformed, 1.0 );
	#ifdef USE_BATCHING
		worldPosition = batchingMatrix * worldPosition;
	#endif
	#ifdef USE_INSTANCING
		worldPosition = instanceMatrix * worldPosition;
	#endif
	worldPosition = modelMatrix * worldPosition;
#endif`,$1=`varying vec2 vUv;
uniform mat3 uvTransform;
void main() {
	vUv = ( uvTransform * vec3( uv, 1 ) ).xy;
	gl_Position = vec4( position.xy, 1.0, 1.0 );
}`,j1=`uniform sampler2D t2D;
uniform float backgroundIntensity;
varying vec2 vUv;
void main() {
	vec4 texColor = texture2D( t2D, vUv );
	#ifdef DECODE_VIDEO_TEXTURE
		texColor = vec4( mix( pow( texColor.rgb * 0.9478672986 + vec3( 0.0521327014 ), vec3( 2.4 ) ), texColor.rgb * 0.0773993808, vec3( lessThanEqual( texColor.rgb, vec3( 0.04045 ) ) ) ), texColor.w );
	#endif
	texColor.rgb *= backgroundIntensity;
	gl_FragColor = texColor;
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
}`,Q1=`varying vec3 vWorldDirection;
#include <common>
void main() {
	vWorldDirection = transformDirection( position, modelMatrix );
	#include <begin_vertex>
	#include <project_vertex>
	gl_Position.z = gl_Position.w;
}`,eR=`uniform float backgroundBlurriness;
uniform float backgroundIntensity;
uniform mat3 backgroundRotation;
varying vec3 vWorldDirection;
#include <envmap_common_pars_fragment>
#ifndef ENVMAP_TYPE_PMREM
vec3 cubeDirection( int axis, float side, vec2 uv ) {
	vec3 d = vec3( 2.0 * uv - 1.0, side );
	return axis == 0 ? d.zxy : axis == 1 ? d.yzx : d;
}
vec4 sampleBlurred( vec3 direction ) {
	vec3 a = abs( direction );
	int axis = a.x > a.z && a.x > a.y ? 0 : a.z > a.y ? 2 : 1;
	vec3 d = direction / max( max( a.x, a.y ), a.z );
	float side = d[ axis ];
	vec2 uv = 0.5 * ( axis == 0 ? d.yz : axis == 1 ? d.zx : d.xy ) + 0.5;
	float size = float( textureSize( envMap, 0 ).x );
	vec2 p = uv * size - 0.5;
	vec2 i = floor( p );
	vec2 f = p - i;
	vec2 s1 = ( 1.0 + f * ( 3.0 + f * ( 3.0 - 2.0 * f ) ) ) / 6.0;
	vec2 s0 = 1.0 - s1;
	vec2 q = 1.0 - f;
	vec2 t0 = ( i + 0.5 - q * q * q / ( 6.0 * s0 ) ) / size;
	vec2 t1 = ( i + 1.5 + f * f * f / ( 6.0 * s1 ) ) / size;
	return mix(
		mix( textureCube( envMap, cubeDirection( axis, side, t0 ) ), textureCube( envMap, cubeDirection( axis, side, vec2( t1.x, t0.y ) ) ), s1.x ),
		mix( textureCube( envMap, cubeDirection( axis, side, vec2( t0.x, t1.y ) ) ), textureCube( envMap, cubeDirection( axis, side, t1 ) ), s1.x ),
		s1.y
	);
}
#endif
void main() {
	#ifdef ENVMAP_TYPE_PMREM
		vec4 texColor = textureLod( envMap, backgroundRotation * vWorldDirection, roughnessToMip( backgroundBlurriness ) );
	#else
		vec3 direction = backgroundRotation * vWorldDirection;
		vec4 texColor;
		if ( backgroundBlurriness > 0.0 ) {
			texColor = sampleBlurred( direction );
		} else {
			texColor = textureCube( envMap, direction );
		}
	#endif
	texColor.rgb *= backgroundIntensity;
	gl_FragColor = texColor;
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
}`,tR=`varying vec3 vWorldDirection;
#include <common>
void main() {
	vWorldDirection = transformDirection( position, modelMatrix );
	#include <begin_vertex>
	#include <project_vertex>
	gl_Position.z = gl_Position.w;
}`,nR=`uniform samplerCube tCube;
uniform float tFlip;
uniform float opacity;
varying vec3 vWorldDirection;
void main() {
	vec4 texColor = textureCube( tCube, vec3( tFlip * vWorldDirection.x, vWorldDirection.yz ) );
	gl_FragColor = texColor;
	gl_FragColor.a *= opacity;
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
}`,aR=`#include <common>
#include <batching_pars_vertex>
#include <uv_pars_vertex>
#include <displacementmap_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
varying vec2 vHighPrecisionZW;
void main() {
	#include <uv_vertex>
	#include <batching_vertex>
	#include <skinbase_vertex>
	#include <morphinstance_vertex>
	#ifdef USE_DISPLACEMENTMAP
		#include <beginnormal_vertex>
		#include <morphnormal_vertex>
		#include <skinnormal_vertex>
	#endif
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <displacementmap_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	vHighPrecisionZW = gl_Position.zw;
}`,iR=`#if DEPTH_PACKING == 3200
	uniform float opacity;
#endif
#include <common>
#include <packing>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <alphamap_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
varying vec2 vHighPrecisionZW;
void main() {
	vec4 diffuseColor = vec4( 1.0 );
	#include <clipping_planes_fragment>
	#if DEPTH_PACKING == 3200
		diffuseColor.a = opacity;
	#endif
	#include <map_fragment>
	#include <alphamap_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	#include <logdepthbuf_fragment>
	#ifdef USE_REVERSED_DEPTH_BUFFER
		float fragCoordZ = vHighPrecisionZW[ 0 ] / vHighPrecisionZW[ 1 ];
	#else
		float fragCoordZ = 0.5 * vHighPrecisionZW[ 0 ] / vHighPrecisionZW[ 1 ] + 0.5;
	#endif
	#if DEPTH_PACKING == 3200
		gl_FragColor = vec4( vec3( 1.0 - fragCoordZ ), opacity );
	#elif DEPTH_PACKING == 3201
		gl_FragColor = packDepthToRGBA( fragCoordZ );
	#elif DEPTH_PACKING == 3202
		gl_FragColor = vec4( packDepthToRGB( fragCoordZ ), 1.0 );
	#elif DEPTH_PACKING == 3203
		gl_FragColor = vec4( packDepthToRG( fragCoordZ ), 0.0, 1.0 );
	#endif
}`,rR=`#define DISTANCE
varying vec3 vWorldPosition;
#include <common>
#include <batching_pars_vertex>
#include <uv_pars_vertex>
#include <displacementmap_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	#include <uv_vertex>
	#include <batching_vertex>
	#include <skinbase_vertex>
	#include <morphinstance_vertex>
	#ifdef USE_DISPLACEMENTMAP
		#include <beginnormal_vertex>
		#include <morphnormal_vertex>
		#include <skinnormal_vertex>
	#endif
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <displacementmap_vertex>
	#include <project_vertex>
	#include <worldpos_vertex>
	#include <clipping_planes_vertex>
	vWorldPosition = worldPosition.xyz;
}`,sR=`#define DISTANCE
uniform vec3 referencePosition;
uniform float nearDistance;
uniform float farDistance;
varying vec3 vWorldPosition;
#include <common>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <alphamap_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( 1.0 );
	#include <clipping_planes_fragment>
	#include <map_fragment>
	#include <alphamap_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	float dist = length( vWorldPosition - referencePosition );
	dist = ( dist - nearDistance ) / ( farDistance - nearDistance );
	dist = saturate( dist );
	gl_FragColor = vec4( dist, 0.0, 0.0, 1.0 );
}`,oR=`varying vec3 vWorldDirection;
#include <common>
void main() {
	vWorldDirection = transformDirection( position, modelMatrix );
	#include <begin_vertex>
	#include <project_vertex>
}`,lR=`uniform sampler2D tEquirect;
varying vec3 vWorldDirection;
#include <common>
void main() {
	vec3 direction = normalize( vWorldDirection );
	vec2 sampleUV = equirectUv( direction );
	gl_FragColor = texture2D( tEquirect, sampleUV );
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
}`,uR=`uniform float scale;
attribute float lineDistance;
varying float vLineDistance;
#include <common>
#include <uv_pars_vertex>
#include <color_pars_vertex>
#include <fog_pars_vertex>
#include <morphtarget_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	vLineDistance = scale * lineDistance;
	#include <uv_vertex>
	#include <color_vertex>
	#include <morphinstance_vertex>
	#include <morphcolor_vertex>
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	#include <fog_vertex>
}`,cR=`uniform vec3 diffuse;
uniform float opacity;
uniform float dashSize;
uniform float totalSize;
varying float vLineDistance;
#include <common>
#include <color_pars_fragment>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <fog_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( diffuse, opacity );
	#include <clipping_planes_fragment>
	if ( mod( vLineDistance, totalSize ) > dashSize ) {
		discard;
	}
	vec3 outgoingLight = vec3( 0.0 );
	#include <logdepthbuf_fragment>
	#include <map_fragment>
	#include <color_fragment>
	outgoingLight = diffuseColor.rgb;
	#include <opaque_fragment>
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
	#include <premultiplied_alpha_fragment>
}`,dR=`#include <common>
#include <batching_pars_vertex>
#include <uv_pars_vertex>
#include <envmap_pars_vertex>
#include <color_pars_vertex>
#include <fog_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	#include <uv_vertex>
	#include <color_vertex>
	#include <morphinstance_vertex>
	#include <morphcolor_vertex>
	#include <batching_vertex>
	#if defined ( USE_ENVMAP ) || defined ( USE_SKINNING )
		#include <beginnormal_vertex>
		#include <morphnormal_vertex>
		#include <skinbase_vertex>
		#include <skinnormal_vertex>
		#include <defaultnormal_vertex>
	#endif
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	#include <worldpos_vertex>
	#include <envmap_vertex>
	#include <fog_vertex>
}`,fR=`uniform vec3 diffuse;
uniform float opacity;
#ifndef FLAT_SHADED
	varying vec3 vNormal;
#endif
#include <common>
#include <dithering_pars_fragment>
#include <color_pars_fragment>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <alphamap_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <aomap_pars_fragment>
#include <lightmap_pars_fragment>
#include <envmap_common_pars_fragment>
#include <envmap_pars_fragment>
#include <fog_pars_fragment>
#include <specularmap_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( diffuse, opacity );
	#include <clipping_planes_fragment>
	#include <logdepthbuf_fragment>
	#include <map_fragment>
	#include <color_fragment>
	#include <alphamap_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	#include <specularmap_fragment>
	ReflectedLight reflectedLight = ReflectedLight( vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ) );
	#ifdef USE_LIGHTMAP
		vec4 lightMapTexel = texture2D( lightMap, vLightMapUv );
		reflectedLight.indirectDiffuse += lightMapTexel.rgb * lightMapIntensity * RECIPROCAL_PI;
	#else
		reflectedLight.indirectDiffuse += vec3( 1.0 );
	#endif
	#include <aomap_fragment>
	reflectedLight.indirectDiffuse *= diffuseColor.rgb;
	vec3 outgoingLight = reflectedLight.indirectDiffuse;
	#include <envmap_fragment>
	#include <opaque_fragment>
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
	#include <premultiplied_alpha_fragment>
	#include <dithering_fragment>
}`,hR=`#define LAMBERT
varying vec3 vViewPosition;
#include <common>
#include <batching_pars_vertex>
#include <uv_pars_vertex>
#include <displacementmap_pars_vertex>
#include <envmap_pars_vertex>
#include <color_pars_vertex>
#include <fog_pars_vertex>
#include <normal_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <shadowmap_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	#include <uv_vertex>
	#include <color_vertex>
	#include <morphinstance_vertex>
	#include <morphcolor_vertex>
	#include <batching_vertex>
	#include <beginnormal_vertex>
	#include <morphnormal_vertex>
	#include <skinbase_vertex>
	#include <skinnormal_vertex>
	#include <defaultnormal_vertex>
	#include <normal_vertex>
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <displacementmap_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	vViewPosition = - mvPosition.xyz;
	#include <worldpos_vertex>
	#include <envmap_vertex>
	#include <shadowmap_vertex>
	#include <fog_vertex>
}`,pR=`#define LAMBERT
uniform vec3 diffuse;
uniform vec3 emissive;
uniform float opacity;
#include <common>
#include <dithering_pars_fragment>
#include <color_pars_fragment>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <alphamap_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <aomap_pars_fragment>
#include <lightmap_pars_fragment>
#include <emissivemap_pars_fragment>
#include <envmap_common_pars_fragment>
#include <envmap_pars_fragment>
#include <envmap_physical_pars_fragment>
#include <fog_pars_fragment>
#include <bsdfs>
#include <lights_pars_begin>
#include <normal_pars_fragment>
#include <lights_lambert_pars_fragment>
#include <shadowmap_pars_fragment>
#include <bumpmap_pars_fragment>
#include <normalmap_pars_fragment>
#include <specularmap_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( diffuse, opacity );
	#include <clipping_planes_fragment>
	ReflectedLight reflectedLight = ReflectedLight( vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ) );
	vec3 totalEmissiveRadiance = emissive;
	#include <logdepthbuf_fragment>
	#include <map_fragment>
	#include <color_fragment>
	#include <alphamap_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	#include <specularmap_fragment>
	#include <normal_fragment_begin>
	#include <normal_fragment_maps>
	#include <emissivemap_fragment>
	#include <lights_lambert_fragment>
	#include <lights_fragment_begin>
	#include <lights_fragment_maps>
	#include <lights_fragment_end>
	#include <aomap_fragment>
	vec3 outgoingLight = reflectedLight.directDiffuse + reflectedLight.indirectDiffuse + totalEmissiveRadiance;
	#include <envmap_fragment>
	#include <opaque_fragment>
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
	#include <premultiplied_alpha_fragment>
	#include <dithering_fragment>
}`,mR=`#define MATCAP
varying vec3 vViewPosition;
#include <common>
#include <batching_pars_vertex>
#include <uv_pars_vertex>
#include <color_pars_vertex>
#include <displacementmap_pars_vertex>
#include <fog_pars_vertex>
#include <normal_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	#include <uv_vertex>
	#include <color_vertex>
	#include <morphinstance_vertex>
	#include <morphcolor_vertex>
	#include <batching_vertex>
	#include <beginnormal_vertex>
	#include <morphnormal_vertex>
	#include <skinbase_vertex>
	#include <skinnormal_vertex>
	#include <defaultnormal_vertex>
	#include <normal_vertex>
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <displacementmap_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	#include <fog_vertex>
	vViewPosition = - mvPosition.xyz;
}`,gR=`#define MATCAP
uniform vec3 diffuse;
uniform float opacity;
uniform sampler2D matcap;
varying vec3 vViewPosition;
#include <common>
#include <dithering_pars_fragment>
#include <color_pars_fragment>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <alphamap_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <fog_pars_fragment>
#include <normal_pars_fragment>
#include <bumpmap_pars_fragment>
#include <normalmap_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( diffuse, opacity );
	#include <clipping_planes_fragment>
	#include <logdepthbuf_fragment>
	#include <map_fragment>
	#include <color_fragment>
	#include <alphamap_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	#include <normal_fragment_begin>
	#include <normal_fragment_maps>
	vec3 viewDir = normalize( vViewPosition );
	vec3 x = normalize( vec3( viewDir.z, 0.0, - viewDir.x ) );
	vec3 y = cross( viewDir, x );
	vec2 uv = vec2( dot( x, normal ), dot( y, normal ) ) * 0.495 + 0.5;
	#ifdef USE_MATCAP
		vec4 matcapColor = texture2D( matcap, uv );
	#else
		vec4 matcapColor = vec4( vec3( mix( 0.2, 0.8, uv.y ) ), 1.0 );
	#endif
	vec3 outgoingLight = diffuseColor.rgb * matcapColor.rgb;
	#include <opaque_fragment>
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
	#include <premultiplied_alpha_fragment>
	#include <dithering_fragment>
}`,xR=`#define NORMAL
#if defined( FLAT_SHADED ) || defined( USE_BUMPMAP ) || defined( USE_NORMALMAP_TANGENTSPACE )
	varying vec3 vViewPosition;
#endif
#include <common>
#include <batching_pars_vertex>
#include <uv_pars_vertex>
#include <displacementmap_pars_vertex>
#include <normal_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	#include <uv_vertex>
	#include <batching_vertex>
	#include <beginnormal_vertex>
	#include <morphinstance_vertex>
	#include <morphnormal_vertex>
	#include <skinbase_vertex>
	#include <skinnormal_vertex>
	#include <defaultnormal_vertex>
	#include <normal_vertex>
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <displacementmap_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
#if defined( FLAT_SHADED ) || defined( USE_BUMPMAP ) || defined( USE_NORMALMAP_TANGENTSPACE )
	vViewPosition = - mvPosition.xyz;
#endif
}`,yR=`#define NORMAL
uniform float opacity;
#if defined( FLAT_SHADED ) || defined( USE_BUMPMAP ) || defined( USE_NORMALMAP_TANGENTSPACE )
	varying vec3 vViewPosition;
#endif
#include <uv_pars_fragment>
#include <normal_pars_fragment>
#include <bumpmap_pars_fragment>
#include <normalmap_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( 0.0, 0.0, 0.0, opacity );
	#include <clipping_planes_fragment>
	#include <logdepthbuf_fragment>
	#include <normal_fragment_begin>
	#include <normal_fragment_maps>
	gl_FragColor = vec4( normalize( normal ) * 0.5 + 0.5, diffuseColor.a );
	#ifdef OPAQUE
		gl_FragColor.a = 1.0;
	#endif
}`,_R=`#define PHONG
varying vec3 vViewPosition;
#include <common>
#include <batching_pars_vertex>
#include <uv_pars_vertex>
#include <displacementmap_pars_vertex>
#include <envmap_pars_vertex>
#include <color_pars_vertex>
#include <fog_pars_vertex>
#include <normal_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <shadowmap_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	#include <uv_vertex>
	#include <color_vertex>
	#include <morphcolor_vertex>
	#include <batching_vertex>
	#include <beginnormal_vertex>
	#include <morphinstance_vertex>
	#include <morphnormal_vertex>
	#include <skinbase_vertex>
	#include <skinnormal_vertex>
	#include <defaultnormal_vertex>
	#include <normal_vertex>
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <displacementmap_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	vViewPosition = - mvPosition.xyz;
	#include <worldpos_vertex>
	#include <envmap_vertex>
	#include <shadowmap_vertex>
	#include <fog_vertex>
}`,SR=`#define PHONG
uniform vec3 diffuse;
uniform vec3 emissive;
uniform vec3 specular;
uniform float shininess;
uniform float opacity;
#include <common>
#include <dithering_pars_fragment>
#include <color_pars_fragment>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <alphamap_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <aomap_pars_fragment>
#include <lightmap_pars_fragment>
#include <emissivemap_pars_fragment>
#include <envmap_common_pars_fragment>
#include <envmap_pars_fragment>
#include <envmap_physical_pars_fragment>
#include <fog_pars_fragment>
#include <bsdfs>
#include <lights_pars_begin>
#include <normal_pars_fragment>
#include <lights_phong_pars_fragment>
#include <shadowmap_pars_fragment>
#include <bumpmap_pars_fragment>
#include <normalmap_pars_fragment>
#include <specularmap_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( diffuse, opacity );
	#include <clipping_planes_fragment>
	ReflectedLight reflectedLight = ReflectedLight( vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ) );
	vec3 totalEmissiveRadiance = emissive;
	#include <logdepthbuf_fragment>
	#include <map_fragment>
	#include <color_fragment>
	#include <alphamap_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	#include <specularmap_fragment>
	#include <normal_fragment_begin>
	#include <normal_fragment_maps>
	#include <emissivemap_fragment>
	#include <lights_phong_fragment>
	#include <lights_fragment_begin>
	#include <lights_fragment_maps>
	#include <lights_fragment_end>
	#include <aomap_fragment>
	vec3 outgoingLight = reflectedLight.directDiffuse + reflectedLight.indirectDiffuse + reflectedLight.directSpecular + reflectedLight.indirectSpecular + totalEmissiveRadiance;
	#include <envmap_fragment>
	#include <opaque_fragment>
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
	#include <premultiplied_alpha_fragment>
	#include <dithering_fragment>
}`,vR=`#define STANDARD
varying vec3 vViewPosition;
#ifdef USE_TRANSMISSION
	varying vec3 vWorldPosition;
#endif
#include <common>
#include <batching_pars_vertex>
#include <uv_pars_vertex>
#include <displacementmap_pars_vertex>
#include <color_pars_vertex>
#include <fog_pars_vertex>
#include <normal_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <shadowmap_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	#include <uv_vertex>
	#include <color_vertex>
	#include <morphinstance_vertex>
	#include <morphcolor_vertex>
	#include <batching_vertex>
	#include <beginnormal_vertex>
	#include <morphnormal_vertex>
	#include <skinbase_vertex>
	#include <skinnormal_vertex>
	#include <defaultnormal_vertex>
	#include <normal_vertex>
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <displacementmap_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	vViewPosition = - mvPosition.xyz;
	#include <worldpos_vertex>
	#include <shadowmap_vertex>
	#include <fog_vertex>
#ifdef USE_TRANSMISSION
	vWorldPosition = worldPosition.xyz;
#endif
}`,bR=`#define STANDARD
#ifdef PHYSICAL
	#define IOR
	#define USE_SPECULAR
#endif
uniform vec3 diffuse;
uniform vec3 emissive;
uniform float roughness;
uniform float metalness;
uniform float opacity;
#ifdef IOR
	uniform float ior;
#endif
#ifdef USE_SPECULAR
	uniform float specularIntensity;
	uniform vec3 specularColor;
	#ifdef USE_SPECULAR_COLORMAP
		uniform sampler2D specularColorMap;
	#endif
	#ifdef USE_SPECULAR_INTENSITYMAP
		uniform sampler2D specularIntensityMap;
	#endif
#endif
#ifdef USE_CLEARCOAT
	uniform float clearcoat;
	uniform float clearcoatRoughness;
#endif
#ifdef USE_DIFFUSE_ROUGHNESS
	uniform float diffuseRoughness;
	#ifdef USE_DIFFUSE_ROUGHNESSMAP
		uniform sampler2D diffuseRoughnessMap;
	#endif
#endif
#ifdef USE_DISPERSION
	uniform float dispersion;
#endif
#ifdef USE_RETROREFLECTION
	uniform float retroreflectivity;
#endif
#ifdef USE_IRIDESCENCE
	uniform float iridescence;
	uniform float iridescenceIOR;
	uniform float iridescenceThicknessMinimum;
	uniform float iridescenceThicknessMaximum;
#endif
#ifdef USE_SHEEN
	uniform vec3 sheenColor;
	uniform float sheenRoughness;
	#ifdef USE_SHEEN_COLORMAP
		uniform sampler2D sheenColorMap;
	#endif
	#ifdef USE_SHEEN_ROUGHNESSMAP
		uniform sampler2D sheenRoughnessMap;
	#endif
#endif
#ifdef USE_ANISOTROPY
	uniform vec2 anisotropyVector;
	#ifdef USE_ANISOTROPYMAP
		uniform sampler2D anisotropyMap;
	#endif
#endif
varying vec3 vViewPosition;
#include <common>
#include <dithering_pars_fragment>
#include <color_pars_fragment>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <alphamap_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <aomap_pars_fragment>
#include <lightmap_pars_fragment>
#include <emissivemap_pars_fragment>
#include <iridescence_fragment>
#include <envmap_common_pars_fragment>
#include <envmap_physical_pars_fragment>
#include <fog_pars_fragment>
#include <lights_pars_begin>
#include <normal_pars_fragment>
#include <lights_physical_pars_fragment>
#include <transmission_pars_fragment>
#include <shadowmap_pars_fragment>
#include <bumpmap_pars_fragment>
#include <normalmap_pars_fragment>
#include <clearcoat_pars_fragment>
#include <iridescence_pars_fragment>
#include <roughnessmap_pars_fragment>
#include <metalnessmap_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( diffuse, opacity );
	#include <clipping_planes_fragment>
	ReflectedLight reflectedLight = ReflectedLight( vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ) );
	vec3 totalEmissiveRadiance = emissive;
	#include <logdepthbuf_fragment>
	#include <map_fragment>
	#include <color_fragment>
	#include <alphamap_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	#include <roughnessmap_fragment>
	#include <metalnessmap_fragment>
	#include <normal_fragment_begin>
	#include <normal_fragment_maps>
	#include <clearcoat_normal_fragment_begin>
	#include <clearcoat_normal_fragment_maps>
	#include <emissivemap_fragment>
	#include <lights_physical_fragment>
	#include <lights_fragment_begin>
	#include <lights_fragment_maps>
	#include <lights_fragment_end>
	#include <aomap_fragment>
	vec3 totalDiffuse = reflectedLight.directDiffuse + reflectedLight.indirectDiffuse;
	vec3 totalSpecular = reflectedLight.directSpecular + reflectedLight.indirectSpecular;
	#include <transmission_fragment>
	vec3 outgoingLight = totalDiffuse + totalSpecular + totalEmissiveRadiance;
	#ifdef USE_SHEEN
 
		outgoingLight = outgoingLight + sheenSpecularDirect + sheenSpecularIndirect;
 
 	#endif
	#ifdef USE_CLEARCOAT
		float dotNVcc = saturate( dot( geometryClearcoatNormal, geometryViewDir ) );
		vec3 Fcc = F_Schlick( material.clearcoatF0, material.clearcoatF90, dotNVcc );
		outgoingLight = outgoingLight * ( 1.0 - material.clearcoat * Fcc ) + ( clearcoatSpecularDirect + clearcoatSpecularIndirect ) * material.clearcoat;
	#endif
	#include <opaque_fragment>
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
	#include <premultiplied_alpha_fragment>
	#include <dithering_fragment>
}`,MR=`#define TOON
varying vec3 vViewPosition;
#include <common>
#include <batching_pars_vertex>
#include <uv_pars_vertex>
#include <displacementmap_pars_vertex>
#include <color_pars_vertex>
#include <fog_pars_vertex>
#include <normal_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <shadowmap_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	#include <uv_vertex>
	#include <color_vertex>
	#include <morphinstance_vertex>
	#include <morphcolor_vertex>
	#include <batching_vertex>
	#include <beginnormal_vertex>
	#include <morphnormal_vertex>
	#include <skinbase_vertex>
	#include <skinnormal_vertex>
	#include <defaultnormal_vertex>
	#include <normal_vertex>
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <displacementmap_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	vViewPosition = - mvPosition.xyz;
	#include <worldpos_vertex>
	#include <shadowmap_vertex>
	#include <fog_vertex>
}`,LR=`#define TOON
uniform vec3 diffuse;
uniform vec3 emissive;
uniform float opacity;
#include <common>
#include <dithering_pars_fragment>
#include <color_pars_fragment>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <alphamap_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <aomap_pars_fragment>
#include <lightmap_pars_fragment>
#include <emissivemap_pars_fragment>
#include <gradientmap_pars_fragment>
#include <fog_pars_fragment>
#include <bsdfs>
#include <lights_pars_begin>
#include <normal_pars_fragment>
#include <lights_toon_pars_fragment>
#include <shadowmap_pars_fragment>
#include <bumpmap_pars_fragment>
#include <normalmap_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( diffuse, opacity );
	#include <clipping_planes_fragment>
	ReflectedLight reflectedLight = ReflectedLight( vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ) );
	vec3 totalEmissiveRadiance = emissive;
	#include <logdepthbuf_fragment>
	#include <map_fragment>
	#include <color_fragment>
	#include <alphamap_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	#include <normal_fragment_begin>
	#include <normal_fragment_maps>
	#include <emissivemap_fragment>
	#include <lights_toon_fragment>
	#include <lights_fragment_begin>
	#include <lights_fragment_maps>
	#include <lights_fragment_end>
	#include <aomap_fragment>
	vec3 outgoingLight = reflectedLight.directDiffuse + reflectedLight.indirectDiffuse + totalEmissiveRadiance;
	#include <opaque_fragment>
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
	#include <premultiplied_alpha_fragment>
	#include <dithering_fragment>
}`,wR=`uniform float size;
uniform float scale;
#include <common>
#include <color_pars_vertex>
#include <fog_pars_vertex>
#include <morphtarget_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
#ifdef USE_POINTS_UV
	varying vec2 vUv;
	uniform mat3 uvTransform;
#endif
void main() {
	#ifdef USE_POINTS_UV
		vUv = ( uvTransform * vec3( uv, 1 ) ).xy;
	#endif
	#include <color_vertex>
	#include <morphinstance_vertex>
	#include <morphcolor_vertex>
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <project_vertex>
	gl_PointSize = size;
	#ifdef USE_SIZEATTENUATION
		bool isPerspective = isPerspectiveMatrix( projectionMatrix );
		if ( isPerspective ) gl_PointSize *= ( scale / - mvPosition.z );
	#endif
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	#include <worldpos_vertex>
	#include <fog_vertex>
}`,IR=`uniform vec3 diffuse;
uniform float opacity;
#include <common>
#include <color_pars_fragment>
#include <map_particle_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <fog_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( diffuse, opacity );
	#include <clipping_planes_fragment>
	vec3 outgoingLight = vec3( 0.0 );
	#include <logdepthbuf_fragment>
	#include <map_particle_fragment>
	#include <color_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	outgoingLight = diffuseColor.rgb;
	#include <opaque_fragment>
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
	#include <premultiplied_alpha_fragment>
}`,AR=`#include <common>
#include <batching_pars_vertex>
#include <fog_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <shadowmap_pars_vertex>
void main() {
	#include <batching_vertex>
	#include <beginnormal_vertex>
	#include <morphinstance_vertex>
	#include <morphnormal_vertex>
	#include <skinbase_vertex>
	#include <skinnormal_vertex>
	#include <defaultnormal_vertex>
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <worldpos_vertex>
	#include <shadowmap_vertex>
	#include <fog_vertex>
}`,ER=`uniform vec3 color;
uniform float opacity;
#include <common>
#include <fog_pars_fragment>
#include <bsdfs>
#include <lights_pars_begin>
#include <logdepthbuf_pars_fragment>
#include <shadowmap_pars_fragment>
#include <shadowmask_pars_fragment>
void main() {
	#include <logdepthbuf_fragment>
	gl_FragColor = vec4( color, opacity * ( 1.0 - getShadowMask() ) );
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
	#include <premultiplied_alpha_fragment>
}`,CR=`uniform float rotation;
uniform vec2 center;
#include <common>
#include <uv_pars_vertex>
#include <fog_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	#include <uv_vertex>
	vec4 mvPosition = modelViewMatrix[ 3 ];
	vec2 scale = vec2( length( modelMatrix[ 0 ].xyz ), length( modelMatrix[ 1 ].xyz ) );
	#ifndef USE_SIZEATTENUATION
		bool isPerspective = isPerspectiveMatrix( projectionMatrix );
		if ( isPerspective ) scale *= - mvPosition.z;
	#endif
	vec2 alignedPosition = ( position.xy - ( center - vec2( 0.5 ) ) ) * scale;
	vec2 rotatedPosition;
	rotatedPosition.x = cos( rotation ) * alignedPosition.x - sin( rotation ) * alignedPosition.y;
	rotatedPosition.y = sin( rotation ) * alignedPosition.x + cos( rotation ) * alignedPosition.y;
	mvPosition.xy += rotatedPosition;
	gl_Position = projectionMatrix * mvPosition;
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	#include <fog_vertex>
}`,TR=`uniform vec3 diffuse;
uniform float opacity;
#include <common>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <alphamap_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <fog_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( diffuse, opacity );
	#include <clipping_planes_fragment>
	vec3 outgoingLight = vec3( 0.0 );
	#include <logdepthbuf_fragment>
	#include <map_fragment>
	#include <alphamap_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	outgoingLight = diffuseColor.rgb;
	#include <opaque_fragment>
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
}`,Ye={alphahash_fragment:jC,alphahash_pars_fragment:QC,alphamap_fragment:eT,alphamap_pars_fragment:tT,alphatest_fragment:nT,alphatest_pars_fragment:aT,aomap_fragment:iT,aomap_pars_fragment:rT,batching_pars_vertex:sT,batching_vertex:oT,begin_vertex:lT,beginnormal_vertex:uT,bsdfs:cT,iridescence_fragment:dT,bumpmap_pars_fragment:fT,clipping_planes_fragment:hT,clipping_planes_pars_fragment:pT,clipping_planes_pars_vertex:mT,clipping_planes_vertex:gT,color_fragment:xT,color_pars_fragment:yT,color_pars_vertex:_T,color_vertex:ST,common:vT,defaultnormal_vertex:bT,displacementmap_pars_vertex:MT,displacementmap_vertex:LT,emissivemap_fragment:wT,emissivemap_pars_fragment:IT,colorspace_fragment:AT,colorspace_pars_fragment:ET,envmap_fragment:CT,envmap_common_pars_fragment:TT,envmap_pars_fragment:RT,envmap_pars_vertex:PT,envmap_physical_pars_fragment:HT,envmap_vertex:DT,fog_vertex:NT,fog_pars_vertex:FT,fog_fragment:OT,fog_pars_fragment:BT,gradientmap_pars_fragment:UT,lightmap_pars_fragment:kT,lights_lambert_fragment:GT,lights_lambert_pars_fragment:zT,lights_pars_begin:VT,lights_toon_fragment:WT,lights_toon_pars_fragment:qT,lights_phong_fragment:XT,lights_phong_pars_fragment:YT,lights_physical_fragment:ZT,lights_physical_pars_fragment:KT,lights_fragment_begin:JT,lights_fragment_maps:$T,lights_fragment_end:jT,lightprobes_pars_fragment:QT,logdepthbuf_fragment:e1,logdepthbuf_pars_fragment:t1,logdepthbuf_pars_vertex:n1,logdepthbuf_vertex:a1,map_fragment:i1,map_pars_fragment:r1,map_particle_fragment:s1,map_particle_pars_fragment:o1,metalnessmap_fragment:l1,metalnessmap_pars_fragment:u1,morphinstance_vertex:c1,morphcolor_vertex:d1,morphnormal_vertex:f1,morphtarget_pars_vertex:h1,morphtarget_vertex:p1,normal_fragment_begin:m1,normal_fragment_maps:g1,normal_pars_fragment:x1,normal_pars_vertex:y1,normal_vertex:_1,normalmap_pars_fragment:S1,clearcoat_normal_fragment_begin:v1,clearcoat_normal_fragment_maps:b1,clearcoat_pars_fragment:M1,iridescence_pars_fragment:L1,opaque_fragment:w1,packing:I1,premultiplied_alpha_fragment:A1,project_vertex:E1,dithering_fragment:C1,dithering_pars_fragment:T1,roughnessmap_fragment:R1,roughnessmap_pars_fragment:P1,shadowmap_pars_fragment:D1,shadowmap_pars_vertex:N1,shadowmap_vertex:F1,shadowmask_pars_fragment:O1,skinbase_vertex:B1,skinning_pars_vertex:U1,skinning_vertex:k1,skinnormal_vertex:G1,specularmap_fragment:z1,specularmap_pars_fragment:V1,tonemapping_fragment:H1,tonemapping_pars_fragment:W1,transmission_fragment:q1,transmission_pars_fragment:X1,uv_pars_fragment:Y1,uv_pars_vertex:Z1,uv_vertex:K1,worldpos_vertex:J1,background_vert:$1,background_frag:j1,backgroundCube_vert:Q1,backgroundCube_frag:eR,cube_vert:tR,cube_frag:nR,depth_vert:aR,depth_frag:iR,distance_vert:rR,distance_frag:sR,equirect_vert:oR,equirect_frag:lR,linedashed_vert:uR,linedashed_frag:cR,meshbasic_vert:dR,meshbasic_frag:fR,meshlambert_vert:hR,meshlambert_frag:pR,meshmatcap_vert:mR,meshmatcap_frag:gR,meshnormal_vert:xR,meshnormal_frag:yR,meshphong_vert:_R,meshphong_frag:SR,meshphysical_vert:vR,meshphysical_frag:bR,meshtoon_vert:MR,meshtoon_frag:LR,points_vert:wR,points_frag:IR,shadow_vert:AR,shadow_frag:ER,sprite_vert:CR,sprite_frag:TR},Eu=class extends na{constructor(e=1,t={}){super(e,e,t),this.isWebGLCubeRenderTarget=!0;let a={width:e,height:e,depth:1},i=[a,a,a,a,a,a];this.texture=new Zl(i),this._setTextureOptions(t),this.texture.isRenderTargetTexture=!0}fromEquirectangularTexture(e,t){this.texture.type=t.type,this.texture.colorSpace=t.colorSpace,this.texture.generateMipmaps=t.generateMipmaps,this.texture.minFilter=t.minFilter,this.texture.magFilter=t.magFilter;let a={uniforms:{tEquirect:{value:null}},vertexShader:`

				varying vec3 vWorldDirection;

				vec3 transformDirection( in vec3 dir, in mat4 matrix ) {

					return normalize( ( matrix * vec4( dir, 0.0 ) ).xyz );

				}

				void main() {

					vWorldDirection = transformDirection( position, modelMatrix );

					#include <begin_vertex>
					#include <project_vertex>

				}
			`,fragmentShader:`

				uniform sampler2D tEquirect;

				varying vec3 vWorldDirection;

				#include <common>

				void main() {

					vec3 direction = normalize( vWorldDirection );

					vec2 sampleUV = equirectUv( direction );

					gl_FragColor = texture2D( tEquirect, sampleUV );

				}
			`},i=new fr(5,5,5),r=new _a({name:"CubemapFromEquirect",uniforms:hs(a.uniforms),vertexShader:a.vertexShader,fragmentShader:a.fragmentShader,side:Bn,blending:cs});r.uniforms.tEquirect.value=t;let s=new Pt(i,r),o=t.minFilter;return t.minFilter===ii&&(t.minFilter=en),new Co(1,10,this).update(e,s),t.minFilter=o,s.geometry.dispose(),s.material.dispose(),this}clear(e,t=!0,a=!0,i=!0){let r=e.getRenderTarget();for(let s=0;s<6;s++)e.setRenderTarget(this,s),e.clear(t,a,i);e.setRenderTarget(r)}},lh=class{constructor(e,t){this._renderer=e,this._name=t,this._cubeCamera=new Co(1,10,null),this._boxMesh=new Pt(new fr(5,5,5),null),this._cubemapMaterial=null,this._equirectMaterial=null}fromTexture(e,t){let a;return e.mapping===Wi||e.mapping===_r?(this._cubemapMaterial===null&&(this._cubemapMaterial=Eb(this._name)),a=this._cubemapMaterial,a.uniforms.flipEnvMap.value=e.isRenderTargetTexture===!1?-1:1):(this._equirectMaterial===null&&(this._equirectMaterial=Ab(this._name)),a=this._equirectMaterial),a.uniforms.envMap.value=e,this.render(t,0,a),t}render(e,t,a){let i=this._boxMesh,r=this._cubeCamera;i.material=a,r.renderTarget=e,r.activeMipmapLevel=t;let s=e.width>>t;e.viewport.set(0,0,s,s),r.update(this._renderer,i),e.viewport.set(0,0,e.width,e.height)}compileCubemapShader(){this._cubemapMaterial===null&&(this._cubemapMaterial=Eb(this._name),this._compileMaterial(this._cubemapMaterial))}compileEquirectangularShader(){this._equirectMaterial===null&&(this._equirectMaterial=Ab(this._name),this._compileMaterial(this._equirectMaterial))}dispose(){this._cubemapMaterial!==null&&this._cubemapMaterial.dispose(),this._equirectMaterial!==null&&this._equirectMaterial.dispose(),this._boxMesh.geometry.dispose()}_compileMaterial(e){this._boxMesh.material=e,this._renderer.compile(this._boxMesh,this._cubeCamera.children[0])}};function uh(n,e,t){return new Eu(n,{minFilter:ii,generateMipmaps:e,type:za,colorSpace:Nn,depthBuffer:t})}function Oo(n,e,t){return new _a({name:n,uniforms:e,vertexShader:Ye.cube_vert,fragmentShader:t,side:Bn,blending:cs,depthTest:!1,depthWrite:!1})}function Ab(n){return Oo(n+"EquirectangularToCubemap",{envMap:{value:null}},`

		varying vec3 vWorldDirection;

		uniform sampler2D envMap;

		#include <common>

		void main() {

			// Average four subpixel samples to preserve small, bright features.
			vec3 direction = normalize( vWorldDirection );
			vec3 dx = dFdx( direction ) * 0.25;
			vec3 dy = dFdy( direction ) * 0.25;

			vec3 color = textureLod( envMap, equirectUv( normalize( direction - dx - dy ) ), 0.0 ).rgb;
			color += textureLod( envMap, equirectUv( normalize( direction + dx - dy ) ), 0.0 ).rgb;
			color += textureLod( envMap, equirectUv( normalize( direction - dx + dy ) ), 0.0 ).rgb;
			color += textureLod( envMap, equirectUv( normalize( direction + dx + dy ) ), 0.0 ).rgb;
			gl_FragColor = vec4( color * 0.25, 1.0 );

		}
	`)}function Eb(n){return Oo(n+"CubemapToCubemap",{envMap:{value:null},flipEnvMap:{value:-1}},`

		varying vec3 vWorldDirection;

		uniform samplerCube envMap;
		uniform float flipEnvMap;

		void main() {

			gl_FragColor = vec4( textureLod( envMap, vec3( flipEnvMap * vWorldDirection.x, vWorldDirection.yz ), 0.0 ).rgb, 1.0 );

		}
	`)}var RR=256,Cb=256,PR=512,Kg=class{constructor(e){this._cubeMapGenerator=new lh(e,"BackgroundBlur"),this._sourceTarget=null,this._blurMaterial=null}fromTexture(e,t,a=null){let i=t*9-1,r=(i<0?Math.max(i+1,0):Math.pow(2,i))/64,s=Math.min(Math.max(Lu(6/r),16),RR),o=Math.min(2*s,Cb),l=2/o,u=2/s,c=Math.max(Math.sqrt(Math.max(r*r-u*u/3-l*l/6,0)),.25*u);a!==null&&a.width!==s&&(a.dispose(),a=null),a===null&&(a=uh(s,!1,!1),a.texture.minFilter=en);let d=this._getSourceTarget(e);this._blurMaterial===null&&(this._blurMaterial=DR());let h=this._blurMaterial.uniforms;return h.envMap.value=d.texture,h.falloff.value=-.5/(c*c),h.level.value=Math.log2(d.width/o),h.sourceSize.value=o,h.radius.value=s>16?Math.ceil(4*c/l):0,this._cubeMapGenerator.render(a,0,this._blurMaterial),a}dispose(){this._sourceTarget!==null&&this._sourceTarget.dispose(),this._blurMaterial!==null&&this._blurMaterial.dispose(),this._cubeMapGenerator.dispose()}_getSourceTarget(e){let t=e.image,i=e.mapping===Wi||e.mapping===_r?t[0].width||t[0].image.width:t.width/8,r=Math.min(Math.max(Lu(i),Cb),PR);return this._sourceTarget!==null&&this._sourceTarget.width!==r&&(this._sourceTarget.dispose(),this._sourceTarget=null),this._sourceTarget===null&&(this._sourceTarget=uh(r,!0,!1)),this._cubeMapGenerator.fromTexture(e,this._sourceTarget),this._sourceTarget}};function DR(){return Oo("BackgroundBlur",{envMap:{value:null},falloff:{value:0},level:{value:0},sourceSize:{value:0},radius:{value:0}},`

		#include <common>

		uniform samplerCube envMap;
		uniform float falloff;
		uniform float level;
		uniform int sourceSize;
		uniform int radius;

		varying vec3 vWorldDirection;

		// The texels of a cube map get smaller towards the edges of a face.
		// Taps read a coarser level there, so that they do not skip texels.
		vec3 sampleSource( vec3 tap ) {

			vec3 a = abs( tap );

			float m = max( a.x, max( a.y, a.z ) );

			return textureLod( envMap, tap, m < 1.0 ? level - 2.0 * log2( m ) : level ).rgb;

		}

		void main() {

			vec3 direction = normalize( vWorldDirection );
			float spacing = 2.0 / float( sourceSize );
			vec3 color = vec3( 0.0 );
			float weightSum = 0.0;

			if ( radius > 0 ) {

				vec3 up = abs( direction.z ) < 0.999 ? vec3( 0.0, 0.0, 1.0 ) : vec3( 1.0, 0.0, 0.0 );
				vec3 tangent = normalize( cross( up, direction ) );
				vec3 bitangent = cross( direction, tangent );

				// Weight tangent-plane taps by angular Gaussian and solid angle.
				// Uniform bounds prevent loop unrolling.
				int radius2 = radius * radius;

				for ( int i = - radius; i <= radius; i ++ ) {

					int jMax = int( sqrt( float( radius2 - i * i ) + 0.5 ) );
					float ox = float( i ) * spacing;
					vec3 row = direction + ox * tangent;

					for ( int j = 0; j <= jMax; j ++ ) {

						float oy = float( j ) * spacing;
						float r2 = ox * ox + oy * oy;
						float theta = atan( sqrt( r2 ) );
						float invR = inversesqrt( 1.0 + r2 );
						float weight = exp( falloff * theta * theta ) * invR * invR * invR;
						vec3 dy = oy * bitangent;

						color += weight * sampleSource( row + dy );
						weightSum += weight;

						// Mirrored taps share Gaussian and solid angle weights.
						if ( j > 0 ) {

							color += weight * sampleSource( row - dy );
							weightSum += weight;

						}

					}

				}

			} else {

				// Wide blurs pair every texel of the source with its antipode.
				for ( int axis = 0; axis < 3; axis ++ ) {

					for ( int y = 0; y < sourceSize; y ++ ) {

						for ( int x = 0; x < sourceSize; x ++ ) {

							vec2 st = ( vec2( float( x ), float( y ) ) + 0.5 ) * spacing - 1.0;

							vec3 d = axis == 0 ? vec3( 1.0, st ) : axis == 1 ? vec3( st.x, 1.0, st.y ) : vec3( st, 1.0 );
							float r2 = dot( d, d );
							float solidAngle = inversesqrt( r2 * r2 * r2 );
							float theta = acos( clamp( dot( direction, d * inversesqrt( r2 ) ), - 1.0, 1.0 ) );
							float weight = exp( falloff * theta * theta ) * solidAngle;

							color += weight * textureLod( envMap, d, level ).rgb;
							weightSum += weight;

							theta = PI - theta;
							weight = exp( falloff * theta * theta ) * solidAngle;

							color += weight * textureLod( envMap, - d, level ).rgb;
							weightSum += weight;

						}

					}

				}

			}

			gl_FragColor = vec4( color / weightSum, 1.0 );

		}
	`)}var fe={common:{diffuse:{value:new Re(16777215)},opacity:{value:1},map:{value:null},mapTransform:{value:new Ve},alphaMap:{value:null},alphaMapTransform:{value:new Ve},alphaTest:{value:0}},specularmap:{specularMap:{value:null},specularMapTransform:{value:new Ve}},envmap:{envMap:{value:null},envMapRotation:{value:new Ve},reflectivity:{value:1},ior:{value:1.5},refractionRatio:{value:.98},dfgLUT:{value:null}},aomap:{aoMap:{value:null},aoMapIntensity:{value:1},aoMapTransform:{value:new Ve}},lightmap:{lightMap:{value:null},lightMapIntensity:{value:1},lightMapTransform:{value:new Ve}},bumpmap:{bumpMap:{value:null},bumpMapTransform:{value:new Ve},bumpScale:{value:1}},normalmap:{normalMap:{value:null},normalMapTransform:{value:new Ve},normalScale:{value:new Ie(1,1)}},displacementmap:{displacementMap:{value:null},displacementMapTransform:{value:new Ve},displacementScale:{value:1},displacementBias:{value:0}},emissivemap:{emissiveMap:{value:null},emissiveMapTransform:{value:new Ve}},metalnessmap:{metalnessMap:{value:null},metalnessMapTransform:{value:new Ve}},roughnessmap:{roughnessMap:{value:null},roughnessMapTransform:{value:new Ve}},gradientmap:{gradientMap:{value:null}},fog:{fogDensity:{value:25e-5},fogNear:{value:1},fogFar:{value:2e3},fogColor:{value:new Re(16777215)}},lights:{ambientLightColor:{value:[]},sunLights:{value:[],properties:{direction:{},color:{}}},sunLightShadows:{value:[],properties:{shadowIntensity:1,shadowBias:{},shadowNormalBias:{},shadowRadius:{},shadowMapSize:{}}},sunShadowMatrix:{value:[]},sunShadowCascade:{value:[]},directionalLights:{value:[],properties:{direction:{},color:{}}},directionalLightShadows:{value:[],properties:{shadowIntensity:1,shadowBias:{},shadowNormalBias:{},shadowRadius:{},shadowMapSize:{}}},directionalShadowMatrix:{value:[]},spotLights:{value:[],properties:{color:{},position:{},direction:{},distance:{},coneCos:{},penumbraCos:{},decay:{}}},spotLightShadows:{value:[],properties:{shadowIntensity:1,shadowBias:{},shadowNormalBias:{},shadowRadius:{},shadowMapSize:{}}},spotLightMap:{value:[]},spotLightMatrix:{value:[]},pointLights:{value:[],properties:{color:{},position:{},decay:{},distance:{}}},pointLightShadows:{value:[],properties:{shadowIntensity:1,shadowBias:{},shadowNormalBias:{},shadowRadius:{},shadowMapSize:{},shadowCameraNear:{},shadowCameraFar:{}}},pointShadowMatrix:{value:[]},hemisphereLights:{value:[],properties:{direction:{},skyColor:{},groundColor:{}}},rectAreaLights:{value:[],properties:{color:{},position:{},width:{},height:{}}},ltc_1:{value:null},ltc_2:{value:null},probesSH:{value:[]},probesMin:{value:[]},probesMax:{value:[]},probesResolution:{value:[]},probesIntensity:{value:[]}},points:{diffuse:{value:new Re(16777215)},opacity:{value:1},size:{value:1},scale:{value:1},map:{value:null},alphaMap:{value:null},alphaMapTransform:{value:new Ve},alphaTest:{value:0},uvTransform:{value:new Ve}},sprite:{diffuse:{value:new Re(16777215)},opacity:{value:1},center:{value:new Ie(.5,.5)},rotation:{value:0},map:{value:null},mapTransform:{value:new Ve},alphaMap:{value:null},alphaMapTransform:{value:new Ve},alphaTest:{value:0}}},kn={basic:{uniforms:Tn([fe.common,fe.specularmap,fe.envmap,fe.aomap,fe.lightmap,fe.fog]),vertexShader:Ye.meshbasic_vert,fragmentShader:Ye.meshbasic_frag},lambert:{uniforms:Tn([fe.common,fe.specularmap,fe.envmap,fe.aomap,fe.lightmap,fe.emissivemap,fe.bumpmap,fe.normalmap,fe.displacementmap,fe.fog,fe.lights,{emissive:{value:new Re(0)},envMapIntensity:{value:1}}]),vertexShader:Ye.meshlambert_vert,fragmentShader:Ye.meshlambert_frag},phong:{uniforms:Tn([fe.common,fe.specularmap,fe.envmap,fe.aomap,fe.lightmap,fe.emissivemap,fe.bumpmap,fe.normalmap,fe.displacementmap,fe.fog,fe.lights,{emissive:{value:new Re(0)},specular:{value:new Re(1118481)},shininess:{value:30},envMapIntensity:{value:1}}]),vertexShader:Ye.meshphong_vert,fragmentShader:Ye.meshphong_frag},standard:{uniforms:Tn([fe.common,fe.envmap,fe.aomap,fe.lightmap,fe.emissivemap,fe.bumpmap,fe.normalmap,fe.displacementmap,fe.roughnessmap,fe.metalnessmap,fe.fog,fe.lights,{emissive:{value:new Re(0)},roughness:{value:1},metalness:{value:0},envMapIntensity:{value:1}}]),vertexShader:Ye.meshphysical_vert,fragmentShader:Ye.meshphysical_frag},toon:{uniforms:Tn([fe.common,fe.aomap,fe.lightmap,fe.emissivemap,fe.bumpmap,fe.normalmap,fe.displacementmap,fe.gradientmap,fe.fog,fe.lights,{emissive:{value:new Re(0)}}]),vertexShader:Ye.meshtoon_vert,fragmentShader:Ye.meshtoon_frag},matcap:{uniforms:Tn([fe.common,fe.bumpmap,fe.normalmap,fe.displacementmap,fe.fog,{matcap:{value:null}}]),vertexShader:Ye.meshmatcap_vert,fragmentShader:Ye.meshmatcap_frag},points:{uniforms:Tn([fe.points,fe.fog]),vertexShader:Ye.points_vert,fragmentShader:Ye.points_frag},dashed:{uniforms:Tn([fe.common,fe.fog,{scale:{value:1},dashSize:{value:1},totalSize:{value:2}}]),vertexShader:Ye.linedashed_vert,fragmentShader:Ye.linedashed_frag},depth:{uniforms:Tn([fe.common,fe.displacementmap]),vertexShader:Ye.depth_vert,fragmentShader:Ye.depth_frag},normal:{uniforms:Tn([fe.common,fe.bumpmap,fe.normalmap,fe.displacementmap,{opacity:{value:1}}]),vertexShader:Ye.meshnormal_vert,fragmentShader:Ye.meshnormal_frag},sprite:{uniforms:Tn([fe.sprite,fe.fog]),vertexShader:Ye.sprite_vert,fragmentShader:Ye.sprite_frag},background:{uniforms:{uvTransform:{value:new Ve},t2D:{value:null},backgroundIntensity:{value:1}},vertexShader:Ye.background_vert,fragmentShader:Ye.background_frag},backgroundCube:{uniforms:{envMap:{value:null},backgroundBlurriness:{value:0},backgroundIntensity:{value:1},backgroundRotation:{value:new Ve}},vertexShader:Ye.backgroundCube_vert,fragmentShader:Ye.backgroundCube_frag},cube:{uniforms:{tCube:{value:null},tFlip:{value:-1},opacity:{value:1}},vertexShader:Ye.cube_vert,fragmentShader:Ye.cube_frag},equirect:{uniforms:{tEquirect:{value:null}},vertexShader:Ye.equirect_vert,fragmentShader:Ye.equirect_frag},distance:{uniforms:Tn([fe.common,fe.displacementmap,{referencePosition:{value:new R},nearDistance:{value:1},farDistance:{value:1e3}}]),vertexShader:Ye.distance_vert,fragmentShader:Ye.distance_frag},shadow:{uniforms:Tn([fe.lights,fe.fog,{color:{value:new Re(0)},opacity:{value:1}}]),vertexShader:Ye.shadow_vert,fragmentShader:Ye.shadow_frag}};kn.physical={uniforms:Tn([kn.standard.uniforms,{clearcoat:{value:0},clearcoatMap:{value:null},clearcoatMapTransform:{value:new Ve},clearcoatNormalMap:{value:null},clearcoatNormalMapTransform:{value:new Ve},clearcoatNormalScale:{value:new Ie(1,1)},clearcoatRoughness:{value:0},clearcoatRoughnessMap:{value:null},clearcoatRoughnessMapTransform:{value:new Ve},diffuseRoughness:{value:0},diffuseRoughnessMap:{value:null},diffuseRoughnessMapTransform:{value:new Ve},dispersion:{value:0},retroreflectivity:{value:0},iridescence:{value:0},iridescenceMap:{value:null},iridescenceMapTransform:{value:new Ve},iridescenceIOR:{value:1.3},iridescenceThicknessMinimum:{value:100},iridescenceThicknessMaximum:{value:400},iridescenceThicknessMap:{value:null},iridescenceThicknessMapTransform:{value:new Ve},sheen:{value:0},sheenColor:{value:new Re(0)},sheenColorMap:{value:null},sheenColorMapTransform:{value:new Ve},sheenRoughness:{value:1},sheenRoughnessMap:{value:null},sheenRoughnessMapTransform:{value:new Ve},transmission:{value:0},transmissionMap:{value:null},transmissionMapTransform:{value:new Ve},transmissionSamplerSize:{value:new Ie},transmissionSamplerMap:{value:null},thickness:{value:0},thicknessMap:{value:null},thicknessMapTransform:{value:new Ve},attenuationDistance:{value:0},attenuationColor:{value:new Re(0)},specularColor:{value:new Re(1,1,1)},specularColorMap:{value:null},specularColorMapTransform:{value:new Ve},specularIntensity:{value:1},specularIntensityMap:{value:null},specularIntensityMapTransform:{value:new Ve},anisotropyVector:{value:new Ie},anisotropyMap:{value:null},anisotropyMapTransform:{value:new Ve}}]),vertexShader:Ye.meshphysical_vert,fragmentShader:Ye.meshphysical_frag};var sh={r:0,b:0,g:0},NR=new Ge,Kb=new Ve;Kb.set(-1,0,0,0,1,0,0,0,1);function FR(n,e,t,a,i,r){let s=new Re(0),o=i===!0?0:1,l,u,c=null,d=0,h=null,f=new WeakMap,p=null;function y(w){let b=w.isScene===!0?w.background:null;if(b&&b.isTexture){let x=b.mapping;(x===Wi||x===_r||x===pu||x===mu)&&w.backgroundBlurriness>0&&b.isPMREMTexture===!1?b=m(w):b=e.get(b)}return b}function m(w){let b=w.background,x=f.get(w);x===void 0&&(x={texture:null,version:0,blurriness:0,renderTarget:null,onTextureDispose:function(){x.texture.removeEventListener("dispose",x.onTextureDispose),x.texture=null,x.renderTarget.dispose(),x.renderTarget=null}},f.set(w,x));let L=w.backgroundBlurriness;if(x.texture!==b||x.version!==b.pmremVersion||x.blurriness!==L){let O=b.image;if(!(O&&(b.isCubeTexture===!0?O.length===6&&O.includes(void 0)===!1:O.height>0)))return null;p===null&&(p=new Kg(n)),x.renderTarget=p.fromTexture(b,L,x.renderTarget),x.texture!==b&&(x.texture!==null&&x.texture.removeEventListener("dispose",x.onTextureDispose),b.addEventListener("dispose",x.onTextureDispose),x.texture=b),x.version=b.pmremVersion,x.blurriness=L}return x.renderTarget.texture}function g(w){let b=!1,x=y(w);x===null?A(s,o):x&&x.isColor&&(A(x,1),b=!0);let L=n.xr.getEnvironmentBlendMode();L==="additive"?t.buffers.color.setClear(0,0,0,1,r):L==="alpha-blend"&&t.buffers.color.setClear(0,0,0,0,r),(n.autoClear||b)&&(t.buffers.depth.setTest(!0),t.buffers.depth.setMask(!0),t.buffers.color.setMask(!0),n.clear(n.autoClearColor,n.autoClearDepth,n.autoClearStencil))}function v(w,b){let x=y(b);x&&x.isCubeTexture?(u===void 0&&(u=new Pt(new fr(1,1,1),new _a({name:"BackgroundCubeMaterial",uniforms:hs(kn.backgroundCube.uniforms),vertexShader:kn.backgroundCube.vertexShader,fragmentShader:kn.backgroundCube.fragmentShader,side:Bn,depthTest:!1,depthWrite:!1,fog:!1,allowOverride:!1})),u.geometry.deleteAttribute("normal"),u.geometry.deleteAttribute("uv"),u.onBeforeRender=function(L,O,C){this.matrixWorld.copyPosition(C.matrixWorld)},Object.defineProperty(u.material,"envMap",{get:function(){return this.uniforms.envMap.value}}),a.update(u)),u.material.uniforms.envMap.value=x,u.material.uniforms.backgroundBlurriness.value=b.backgroundBlurriness,u.material.uniforms.backgroundIntensity.value=b.backgroundIntensity,u.material.uniforms.backgroundRotation.value.setFromMatrix4(NR.makeRotationFromEuler(b.backgroundRotation)).transpose(),x.isRenderTargetTexture===!1&&u.material.uniforms.backgroundRotation.value.premultiply(Kb),u.material.toneMapped=Ze.getTransfer(x.colorSpace)!==ht,(c!==x||d!==x.version||h!==n.toneMapping)&&(u.material.needsUpdate=!0,c=x,d=x.version,h=n.toneMapping),u.layers.enableAll(),w.unshift(u,u.geometry,u.material,0,0,null)):x&&x.isTexture&&(l===void 0&&(l=new Pt(new os(2,2),new _a({name:"BackgroundMaterial",uniforms:hs(kn.background.uniforms),vertexShader:kn.background.vertexShader,fragmentShader:kn.background.fragmentShader,side:ni,depthTest:!1,depthWrite:!1,fog:!1,allowOverride:!1})),l.geometry.deleteAttribute("normal"),Object.defineProperty(l.material,"map",{get:function(){return this.uniforms.t2D.value}}),a.update(l)),l.material.uniforms.t2D.value=x,l.material.uniforms.backgroundIntensity.value=b.backgroundIntensity,l.material.toneMapped=Ze.getTransfer(x.colorSpace)!==ht,x.matrixAutoUpdate===!0&&x.updateMatrix(),l.material.uniforms.uvTransform.value.copy(x.matrix),(c!==x||d!==x.version||h!==n.toneMapping)&&(l.material.needsUpdate=!0,c=x,d=x.version,h=n.toneMapping),l.layers.enableAll(),w.unshift(l,l.geometry,l.material,0,0,null))}function A(w,b){w.getRGB(sh,Hg(n)),t.buffers.color.setClear(sh.r,sh.g,sh.b,b,r)}function M(){u!==void 0&&(u.geometry.dispose(),u.material.dispose(),u=void 0),l!==void 0&&(l.geometry.dispose(),l.material.dispose(),l=void 0),f=new WeakMap,p!==null&&(p.dispose(),p=null)}return{getClearColor:function(){return s},setClearColor:function(w,b=1){s.set(w),o=b,A(s,o)},getClearAlpha:function(){return o},setClearAlpha:function(w){o=w,A(s,o)},render:g,addToRenderList:v,dispose:M}}function OR(n,e){let t=n.getParameter(n.MAX_VERTEX_ATTRIBS),a={},i=h(null),r=i,s=!1;function o(B,z,N,V,q){let j=!1,W=d(B,V,N,z);r!==W&&(r=W,u(r.object)),j=f(B,V,N,q),j&&p(B,V,N,q),q!==null&&e.update(q,n.ELEMENT_ARRAY_BUFFER),(j||s)&&(s=!1,M(B,z,N,V),q!==null&&n.bindBuffer(n.ELEMENT_ARRAY_BUFFER,e.get(q).buffer))}function l(){return n.createVertexArray()}function u(B){return n.bindVertexArray(B)}function c(B){return n.deleteVertexArray(B)}function d(B,z,N,V){let q=V.wireframe===!0,j=a[z.id];j===void 0&&(j={},a[z.id]=j);let W=B.isInstancedMesh===!0?B.id:0,Q=j[W];Q===void 0&&(Q={},j[W]=Q);let X=Q[N.id];X===void 0&&(X={},Q[N.id]=X);let ee=X[q];return ee===void 0&&(ee=h(l()),X[q]=ee),ee}function h(B){let z=[],N=[],V=[];for(let q=0;q<t;q++)z[q]=0,N[q]=0,V[q]=0;return{geometry:null,program:null,wireframe:!1,newAttributes:z,enabledAttributes:N,attributeDivisors:V,object:B,attributes:{},index:null}}function f(B,z,N,V){let q=r.attributes,j=z.attributes,W=0,Q=N.getAttributes();for(let X in Q)if(Q[X].location>=0){let _e=q[X],ve=j[X];if(ve===void 0&&(X==="instanceMatrix"&&B.instanceMatrix&&(ve=B.instanceMatrix),X==="instanceColor"&&B.instanceColor&&(ve=B.instanceColor)),_e===void 0||_e.attribute!==ve||ve&&_e.data!==ve.data)return!0;W++}return r.attributesNum!==W||r.index!==V}function p(B,z,N,V){let q={},j=z.attributes,W=0,Q=N.getAttributes();for(let X in Q)if(Q[X].location>=0){let _e=j[X];_e===void 0&&(X==="instanceMatrix"&&B.instanceMatrix&&(_e=B.instanceMatrix),X==="instanceColor"&&B.instanceColor&&(_e=B.instanceColor));let ve={};ve.attribute=_e,_e&&_e.data&&(ve.data=_e.data),q[X]=ve,W++}r.attributes=q,r.attributesNum=W,r.index=V}function y(){let B=r.newAttributes;for(let z=0,N=B.length;z<N;z++)B[z]=0}function m(B){g(B,0)}function g(B,z){let N=r.newAttributes,V=r.enabledAttributes,q=r.attributeDivisors;N[B]=1,V[B]===0&&(n.enableVertexAttribArray(B),V[B]=1),q[B]!==z&&(n.vertexAttribDivisor(B,z),q[B]=z)}function v(){let B=r.newAttributes,z=r.enabledAttributes;for(let N=0,V=z.length;N<V;N++)z[N]!==B[N]&&(n.disableVertexAttribArray(N),z[N]=0)}function A(B,z,N,V,q,j,W){W===!0?n.vertexAttribIPointer(B,z,N,q,j):n.vertexAttribPointer(B,z,N,V,q,j)}function M(B,z,N,V){y();let q=V.attributes,j=N.getAttributes(),W=z.defaultAttributeValues;for(let Q in j){let X=j[Q];if(X.location>=0){let ee=q[Q];if(ee===void 0&&(Q==="instanceMatrix"&&B.instanceMatrix&&(ee=B.instanceMatrix),Q==="instanceColor"&&B.instanceColor&&(ee=B.instanceColor)),ee!==void 0){let _e=ee.normalized,ve=ee.itemSize,je=e.get(ee);if(je===void 0)continue;let J=je.buffer,ge=je.type,Me=je.bytesPerElement,De=ge===n.INT||ge===n.UNSIGNED_INT||ee.gpuType===vf;if(ee.isInterleavedBufferAttribute){let xe=ee.data,We=xe.isInterleavedBuffer===!0?xe.stride:xe.itemSize,Vt=ee.offset;if(xe.isInstancedInterleavedBuffer||xe.isInstancedBufferAttribute){for(let Fe=0;Fe<X.locationSize;Fe++)g(X.location+Fe,xe.meshPerAttribute);B.isInstancedMesh!==!0&&V._maxInstanceCount===void 0&&(V._maxInstanceCount=xe.meshPerAttribute*xe.count)}else for(let Fe=0;Fe<X.locationSize;Fe++)m(X.location+Fe);n.bindBuffer(n.ARRAY_BUFFER,J);for(let Fe=0;Fe<X.locationSize;Fe++)A(X.location+Fe,ve/X.locationSize,ge,_e,We*Me,(Vt+ve/X.locationSize*Fe)*Me,De)}else{if(ee.isInstancedBufferAttribute){for(let xe=0;xe<X.locationSize;xe++)g(X.location+xe,ee.meshPerAttribute);B.isInstancedMesh!==!0&&V._maxInstanceCount===void 0&&(V._maxInstanceCount=ee.meshPerAttribute*ee.count)}else for(let xe=0;xe<X.locationSize;xe++)m(X.location+xe);n.bindBuffer(n.ARRAY_BUFFER,J);for(let xe=0;xe<X.locationSize;xe++)A(X.location+xe,ve/X.locationSize,ge,_e,ve*Me,ve/X.locationSize*xe*Me,De)}}else if(W!==void 0){let _e=W[Q];if(_e!==void 0)switch(_e.length){case 2:n.vertexAttrib2fv(X.location,_e);break;case 3:n.vertexAttrib3fv(X.location,_e);break;case 4:n.vertexAttrib4fv(X.location,_e);break;default:n.vertexAttrib1fv(X.location,_e)}}}}v()}function w(){O();for(let B in a){let z=a[B];for(let N in z){let V=z[N];for(let q in V){let j=V[q];for(let W in j)c(j[W].object),delete j[W];delete V[q]}}delete a[B]}}function b(B){if(a[B.id]===void 0)return;let z=a[B.id];for(let N in z){let V=z[N];for(let q in V){let j=V[q];for(let W in j)c(j[W].object),delete j[W];delete V[q]}}delete a[B.id]}function x(B){for(let z in a){let N=a[z];for(let V in N){let q=N[V];if(q[B.id]===void 0)continue;let j=q[B.id];for(let W in j)c(j[W].object),delete j[W];delete q[B.id]}}}function L(B){for(let z in a){let N=a[z],V=B.isInstancedMesh===!0?B.id:0,q=N[V];if(q!==void 0){for(let j in q){let W=q[j];for(let Q in W)c(W[Q].object),delete W[Q];delete q[j]}delete N[V],Object.keys(N).length===0&&delete a[z]}}}function O(){C(),s=!0,r!==i&&(r=i,u(r.object))}function C(){i.geometry=null,i.program=null,i.wireframe=!1}return{setup:o,reset:O,resetDefaultState:C,dispose:w,releaseStatesOfGeometry:b,releaseStatesOfObject:L,releaseStatesOfProgram:x,initAttributes:y,enableAttribute:m,disableUnusedAttributes:v}}function BR(n,e,t){let a;function i(l){a=l}function r(l,u){n.drawArrays(a,l,u),t.update(u,a,1)}function s(l,u,c){c!==0&&(n.drawArraysInstanced(a,l,u,c),t.update(u,a,c))}function o(l,u,c){if(c===0)return;e.get("WEBGL_multi_draw").multiDrawArraysWEBGL(a,l,0,u,0,c);let h=0;for(let f=0;f<c;f++)h+=u[f];t.update(h,a,1)}this.setMode=i,this.render=r,this.renderInstances=s,this.renderMultiDraw=o}function UR(n,e,t,a){let i;function r(){if(i!==void 0)return i;if(e.has("EXT_texture_filter_anisotropic")===!0){let x=e.get("EXT_texture_filter_anisotropic");i=n.getParameter(x.MAX_TEXTURE_MAX_ANISOTROPY_EXT)}else i=0;return i}function s(x){return!(x!==va&&a.convert(x)!==n.getParameter(n.IMPLEMENTATION_COLOR_READ_FORMAT))}function o(x){let L=x===za&&(e.has("EXT_color_buffer_half_float")||e.has("EXT_color_buffer_float"));return!(x!==Yn&&x!==Un&&!L&&a.convert(x)!==n.getParameter(n.IMPLEMENTATION_COLOR_READ_TYPE))}function l(x){if(x==="highp"){if(n.getShaderPrecisionFormat(n.VERTEX_SHADER,n.HIGH_FLOAT).precision>0&&n.getShaderPrecisionFormat(n.FRAGMENT_SHADER,n.HIGH_FLOAT).precision>0)return"highp";x="mediump"}return x==="mediump"&&n.getShaderPrecisionFormat(n.VERTEX_SHADER,n.MEDIUM_FLOAT).precision>0&&n.getShaderPrecisionFormat(n.FRAGMENT_SHADER,n.MEDIUM_FLOAT).precision>0?"mediump":"lowp"}let u=t.precision!==void 0?t.precision:"highp",c=l(u);c!==u&&(Ce("WebGLRenderer:",u,"not supported, using",c,"instead."),u=c);let d=t.reversedDepthBuffer===!0&&e.has("EXT_clip_control"),h=t.logarithmicDepthBuffer===!0&&d===!1;t.reversedDepthBuffer===!0&&d===!1&&Ce("WebGLRenderer: Unable to use reversed depth buffer due to missing EXT_clip_control extension. Fallback to default depth buffer."),t.logarithmicDepthBuffer===!0&&d===!0&&Ce("WebGLRenderer: Logarithmic depth buffer is ignored when reversed depth buffer is enabled.");let f=n.getParameter(n.MAX_TEXTURE_IMAGE_UNITS),p=n.getParameter(n.MAX_VERTEX_TEXTURE_IMAGE_UNITS),y=n.getParameter(n.MAX_TEXTURE_SIZE),m=n.getParameter(n.MAX_CUBE_MAP_TEXTURE_SIZE),g=n.getParameter(n.MAX_VERTEX_ATTRIBS),v=n.getParameter(n.MAX_VERTEX_UNIFORM_VECTORS),A=n.getParameter(n.MAX_VARYING_VECTORS),M=n.getParameter(n.MAX_FRAGMENT_UNIFORM_VECTORS),w=n.getParameter(n.MAX_SAMPLES),b=n.getParameter(n.SAMPLES);return{isWebGL2:!0,getMaxAnisotropy:r,getMaxPrecision:l,textureFormatReadable:s,textureTypeReadable:o,precision:u,logarithmicDepthBuffer:h,reversedDepthBuffer:d,maxTextures:f,maxVertexTextures:p,maxTextureSize:y,maxCubemapSize:m,maxAttributes:g,maxVertexUniforms:v,maxVaryings:A,maxFragmentUniforms:M,maxSamples:w,samples:b}}function kR(n){let e=this,t=null,a=0,i=!1,r=!1,s=new ta,o=new Ve,l={value:null,needsUpdate:!1};this.uniform=l,this.numPlanes=0,this.numIntersection=0,this.init=function(d,h){let f=d.length!==0||h||a!==0||i;return i=h,a=d.length,f},this.beginShadows=function(){r=!0,c(null)},this.endShadows=function(){r=!1},this.setGlobalState=function(d,h){t=c(d,h,0)},this.setState=function(d,h,f){let p=d.clippingPlanes,y=d.clipIntersection,m=d.clipShadows,g=n.get(d);if(!i||p===null||p.length===0||r&&!m)r?c(null):u();else{let v=r?0:a,A=v*4,M=g.clippingState||null;l.value=M,M=c(p,h,A,f);for(let w=0;w!==A;++w)M[w]=t[w];g.clippingState=M,this.numIntersection=y?this.numPlanes:0,this.numPlanes+=v}};function u(){l.value!==t&&(l.value=t,l.needsUpdate=a>0),e.numPlanes=a,e.numIntersection=0}function c(d,h,f,p){let y=d!==null?d.length:0,m=null;if(y!==0){if(m=l.value,p!==!0||m===null){let g=f+y*4,v=h.matrixWorldInverse;o.getNormalMatrix(v),(m===null||m.length<g)&&(m=new Float32Array(g));for(let A=0,M=f;A!==y;++A,M+=4)s.copy(d[A]).applyMatrix4(v,o),s.normal.toArray(m,M),m[M+3]=s.constant}l.value=m,l.needsUpdate=!0}return e.numPlanes=y,e.numIntersection=0,m}}var Tb=256,GR=3,zR=20,Jb=256,$b=16,VR=3,HR=new R,WR=new Re,ch=class n{constructor(e){this._renderer=e,this._cubeSize=0,this._sourceTarget=null,this._cubeMapGenerator=new lh(e,"PMREM"),this._blurMaterial=null,this._ggxMaterial=null,this._integrationMaterial=null}fromScene(e,t=0,a=.1,i=100,r={}){let{size:s=256,position:o=HR}=r,l=this._renderer;this._setSize(s);let u=this._allocateTarget(),c=this._getSourceTarget(!0);t>0&&(c.texture.mipmapsAutoUpdate=!1);let d=l.autoClear,h=l.autoClearColor,f=l.autoClearDepth,p=l.autoClearStencil,y=e.background;l.autoClear=!0,l.autoClearColor=!0,l.autoClearDepth=!0,l.autoClearStencil=!0,y===null&&(e.background=l.getClearColor(WR));let m=new Co(a,i,c);return m.position.copy(o),m.update(l,e),l.autoClear=d,l.autoClearColor=h,l.autoClearDepth=f,l.autoClearStencil=p,e.background=y,t>0&&(c.texture.mipmapsAutoUpdate=!0,this._blur(u,t)),this._applyPMREM(u),u}fromEquirectangular(e,t=null){return this._fromTexture(e,t)}fromCubemap(e,t=null){return this._fromTexture(e,t)}compileCubemapShader(){this._cubeMapGenerator.compileCubemapShader()}compileEquirectangularShader(){this._cubeMapGenerator.compileEquirectangularShader()}dispose(){this._sourceTarget!==null&&this._sourceTarget.dispose(),this._blurMaterial!==null&&this._blurMaterial.dispose(),this._ggxMaterial!==null&&this._ggxMaterial.dispose(),this._integrationMaterial!==null&&this._integrationMaterial.dispose(),this._cubeMapGenerator.dispose()}static lodToRoughness(e,t){return t>0?1-Math.sqrt(1-e/t):0}_setSize(e){this._cubeSize=Math.max(Tb,Lu(e))}_fromTexture(e,t){e.mapping===Wi||e.mapping===_r?this._setSize(e.image.length===0?Tb:e.image[0].width||e.image[0].image.width):this._setSize(e.image.width/4);let a=t||this._allocateTarget();return this._cubeMapGenerator.fromTexture(e,this._getSourceTarget()),this._applyPMREM(a),a}_allocateTarget(){let e=this._cubeSize,t=uh(e,!1,!1),a=Math.log2(e)-GR;for(let i=0;i<=a;i++)t.texture.mipmaps.push({width:e>>i,height:e>>i});return t.texture.name="PMREM",t.texture.isPMREMTexture=!0,t}_getSourceTarget(e=!1){let t=this._cubeSize,a=this._sourceTarget;return(a===null||a.width!==t||e&&a.depthBuffer===!1)&&(a!==null&&a.dispose(),this._sourceTarget=uh(t,!0,e)),this._sourceTarget}_applyPMREM(e){this._ggxMaterial===null&&(this._ggxMaterial=qR(),this._integrationMaterial=XR());let t=this._cubeSize,a=e.texture.mipmaps.length-1,i=this._ggxMaterial.uniforms;i.envMap.value=this._sourceTarget.texture;let r=this._integrationMaterial.uniforms;r.envMap.value=this._sourceTarget.texture,r.sourceLod.value=Math.log2(t/$b);for(let s=0;s<=a;s++){let o=n.lodToRoughness(s,a);if(s>a-VR)r.roughness.value=o,this._cubeMapGenerator.render(e,s,this._integrationMaterial);else{let l=o>0?Math.log2(t)+.5*Math.log2(6/(Jb*Math.pow(o,4)))+.5:0;i.roughness.value=o,i.lodBias.value=l,this._cubeMapGenerator.render(e,s,this._ggxMaterial)}}}_blur(e,t){this._blurMaterial===null&&(this._blurMaterial=YR());let a=this._blurMaterial,i=a.uniforms,r=this._sourceTarget;i.sigma.value=Math.min(t,Math.PI)/Math.SQRT2,i.envMap.value=r.texture,this._cubeMapGenerator.render(e,0,a),i.envMap.value=e.texture,this._cubeMapGenerator.render(r,0,a)}};function qR(){return Oo("PMREMGGXConvolution",{envMap:{value:null},roughness:{value:0},lodBias:{value:0}},`

		#define GGX_SAMPLES ${Jb}u

		varying vec3 vWorldDirection;

		uniform samplerCube envMap;
		uniform float roughness;
		uniform float lodBias;

		#include <common>

		// Van der Corput radical inverse
		float radicalInverse_VdC( uint bits ) {

			bits = ( bits << 16u ) | ( bits >> 16u );
			bits = ( ( bits & 0x55555555u ) << 1u ) | ( ( bits & 0xAAAAAAAAu ) >> 1u );
			bits = ( ( bits & 0x33333333u ) << 2u ) | ( ( bits & 0xCCCCCCCCu ) >> 2u );
			bits = ( ( bits & 0x0F0F0F0Fu ) << 4u ) | ( ( bits & 0xF0F0F0F0u ) >> 4u );
			bits = ( ( bits & 0x00FF00FFu ) << 8u ) | ( ( bits & 0xFF00FF00u ) >> 8u );
			return float( bits ) * 2.3283064365386963e-10; // / 0x100000000

		}

		// Hammersley sequence
		vec2 hammersley( uint i, uint N ) {

			return vec2( float( i ) / float( N ), radicalInverse_VdC( i ) );

		}

		void main() {

			vec3 N = normalize( vWorldDirection );

			// For very low roughness, just sample the environment directly
			if ( roughness < 0.001 ) {

				gl_FragColor = vec4( textureLod( envMap, N, 0.0 ).rgb, 1.0 );
				return;

			}

			float alpha = roughness * roughness;
			float alpha2 = alpha * alpha;

			// Tangent space basis for VNDF sampling
			vec3 up = abs( N.z ) < 0.999 ? vec3( 0.0, 0.0, 1.0 ) : vec3( 1.0, 0.0, 0.0 );
			vec3 tangent = normalize( cross( up, N ) );
			vec3 bitangent = cross( N, tangent );

			vec3 prefilteredColor = vec3( 0.0 );
			float totalWeight = 0.0;

			for ( uint i = 0u; i < GGX_SAMPLES; i ++ ) {

				vec2 Xi = hammersley( i, GGX_SAMPLES );

				// With V = N, sample the reflected direction directly.
				float invQ = 1.0 / ( 1.0 - Xi.x + alpha2 * Xi.x );
				float NdotL = ( 1.0 - Xi.x - alpha2 * Xi.x ) * invQ;

				if ( NdotL > 0.0 ) {

					float phi = 2.0 * PI * Xi.y;
					float sinTheta = 2.0 * alpha * sqrt( Xi.x * ( 1.0 - Xi.x ) ) * invQ;
					vec3 L = N * NdotL + ( tangent * cos( phi ) + bitangent * sin( phi ) ) * sinTheta;

					// Match the source mip to the sample's solid angle. The terms
					// independent of the sample are precomputed in lodBias.
					float d = alpha2 * invQ;
					float lod = max( log2( d ) + lodBias, 0.0 );

					// Weight by NdotL for the split-sum approximation
					prefilteredColor += textureLod( envMap, L, lod ).rgb * NdotL;
					totalWeight += NdotL;

				}

			}

			gl_FragColor = vec4( prefilteredColor / totalWeight, 1.0 );

		}
	`)}function XR(){return Oo("PMREMGGXIntegration",{envMap:{value:null},roughness:{value:0},sourceLod:{value:0},sourceSize:{value:$b}},`

		varying vec3 vWorldDirection;

		uniform samplerCube envMap;
		uniform float roughness;
		uniform float sourceLod;
		uniform int sourceSize;

		void main() {

			vec3 N = normalize( vWorldDirection );

			float alpha = roughness * roughness;
			float alpha2 = alpha * alpha;

			float texelSize = 2.0 / float( sourceSize );

			vec3 prefilteredColor = vec3( 0.0 );
			float totalWeight = 0.0;

			// Pair opposite texels: only the one in N's hemisphere contributes.
			for ( int face = 0; face < 3; face ++ ) {

				for ( int y = 0; y < sourceSize; y ++ ) {

					for ( int x = 0; x < sourceSize; x ++ ) {

						vec2 uv = ( vec2( x, y ) + 0.5 ) * texelSize - 1.0;
						vec3 texelDirection = face == 0 ? vec3( 1.0, uv ) : ( face == 1 ? vec3( uv.x, 1.0, uv.y ) : vec3( uv, 1.0 ) );

						float invDistance = inversesqrt( 1.0 + dot( uv, uv ) );
						float NdotL = dot( N, texelDirection );
						texelDirection *= NdotL < 0.0 ? - 1.0 : 1.0;
						NdotL = abs( NdotL ) * invDistance;

						// With V = N, NdotH squared is ( 1 + NdotL ) / 2. Common factors
						// in the GGX distribution and texel solid angle cancel when normalized.
						float d = 1.0 + alpha2 + ( alpha2 - 1.0 ) * NdotL;
						float weight = NdotL * invDistance * invDistance * invDistance / ( d * d );

						prefilteredColor += textureLod( envMap, texelDirection, sourceLod ).rgb * weight;
						totalWeight += weight;

					}

				}

			}

			gl_FragColor = vec4( prefilteredColor / totalWeight, 1.0 );

		}
	`)}function YR(){return Oo("PMREMSphericalGaussianBlur",{envMap:{value:null},sigma:{value:0}},`

		#define SAMPLES ${zR}
		#define GOLDEN_ANGLE 2.39996322973

		varying vec3 vWorldDirection;

		uniform samplerCube envMap;
		uniform float sigma;

		#include <common>

		void main() {

			vec3 outputDirection = normalize( vWorldDirection );

			vec3 up = abs( outputDirection.z ) < 0.999 ? vec3( 0.0, 0.0, 1.0 ) : vec3( 1.0, 0.0, 0.0 );
			vec3 tangent = normalize( cross( up, outputDirection ) );
			vec3 bitangent = cross( outputDirection, tangent );

			// Truncate the kernel at three standard deviations or at the antipode.
			float thetaMax = min( 3.0 * sigma, PI );
			float truncation = 1.0 - exp( - 0.5 * thetaMax * thetaMax / ( sigma * sigma ) );

			vec3 accumColor = vec3( 0.0 );
			float accumWeight = 0.0;

			for ( int i = 0; i < SAMPLES; i ++ ) {

				// Stratified inverse-CDF sampling of the Gaussian, placed on a golden-angle spiral.
				float stratum = ( float( i ) + 0.5 ) / float( SAMPLES );
				float theta = sigma * sqrt( - 2.0 * log( 1.0 - stratum * truncation ) );
				float phi = float( i ) * GOLDEN_ANGLE;

				vec3 offset = cos( phi ) * tangent + sin( phi ) * bitangent;
				vec3 sampleDirection = cos( theta ) * outputDirection + sin( theta ) * offset;

				// Correct the planar sample density to solid angle.
				float weight = sin( theta ) / theta;

				accumColor += weight * textureLod( envMap, sampleDirection, 0.0 ).rgb;
				accumWeight += weight;

			}

			gl_FragColor = vec4( accumColor / accumWeight, 1.0 );

		}
	`)}function ZR(n){let e=new WeakMap,t=new WeakMap,a=null;function i(h,f=!1){return h==null?null:f?s(h):r(h)}function r(h){if(h&&h.isTexture){let f=h.mapping;if(f===pu||f===mu)if(e.has(h)){let p=e.get(h).texture;return o(p,h.mapping)}else{let p=h.image;if(p&&p.height>0){let y=new Eu(p.height);return y.fromEquirectangularTexture(n,h),e.set(h,y),h.addEventListener("dispose",u),o(y.texture,h.mapping)}else return null}}return h}function s(h){if(h&&h.isTexture&&h.isPMREMTexture!==!0){let f=h.mapping,p=f===pu||f===mu,y=f===Wi||f===_r;if(p||y){let m=t.get(h),g=m!==void 0?m.texture.pmremVersion:0;if(h.isRenderTargetTexture&&h.pmremVersion!==g)return a===null&&(a=new ch(n)),m=p?a.fromEquirectangular(h,m):a.fromCubemap(h,m),m.texture.pmremVersion=h.pmremVersion,t.set(h,m),m.texture;if(m!==void 0)return m.texture;{let v=h.image;return p&&v&&v.height>0||y&&v&&l(v)?(a===null&&(a=new ch(n)),m=p?a.fromEquirectangular(h):a.fromCubemap(h),m.texture.pmremVersion=h.pmremVersion,t.set(h,m),h.addEventListener("dispose",c),m.texture):null}}}return h}function o(h,f){return f===pu?h.mapping=Wi:f===mu&&(h.mapping=_r),h}function l(h){let f=0,p=6;for(let y=0;y<p;y++)h[y]!==void 0&&f++;return f===p}function u(h){let f=h.target;f.removeEventListener("dispose",u);let p=e.get(f);p!==void 0&&(e.delete(f),p.dispose())}function c(h){let f=h.target;f.removeEventListener("dispose",c);let p=t.get(f);p!==void 0&&(t.delete(f),p.dispose())}function d(){e=new WeakMap,t=new WeakMap,a!==null&&(a.dispose(),a=null)}return{get:i,dispose:d}}function KR(n){let e={};function t(a){if(e[a]!==void 0)return e[a];let i=n.getExtension(a);return e[a]=i,i}return{has:function(a){return t(a)!==null},init:function(){t("EXT_color_buffer_float"),t("WEBGL_clip_cull_distance"),t("OES_texture_float_linear"),t("EXT_color_buffer_half_float"),t("WEBGL_multisampled_render_to_texture"),t("WEBGL_render_shared_exponent")},get:function(a){let i=t(a);return i===null&&ga("WebGLRenderer: "+a+" extension not supported."),i}}}function JR(n,e,t,a){let i={},r=new WeakMap,s=new FinalizationRegistry(p=>delete i[p]);function o(p){l(p.target)}function l(p){p.index!==null&&e.remove(p.index);for(let m in p.attributes)e.remove(p.attributes[m]);p.removeEventListener("dispose",o),delete i[p.id],s.unregister(p);let y=r.get(p);y&&(e.remove(y),r.delete(p)),a.releaseStatesOfGeometry(p),p.isInstancedBufferGeometry===!0&&delete p._maxInstanceCount,t.memory.geometries--}function u(p,y){return i[y.id]!==void 0||(y.addEventListener("dispose",o),i[y.id]=new WeakRef(y),s.register(y,y.id,y),t.memory.geometries++),y}function c(p){let y=p.attributes;for(let m in y)e.update(y[m],n.ARRAY_BUFFER)}function d(p){let y=p.index,m=p.attributes.position,g=0;if(m===void 0)return;let v=y!==null?y.count:m.count-1,A=m.count>=65535?Mo:bo,M=new A(Math.ceil(v/3)*6,1),w=M.array;if(y!==null){let x=y.array;g=y.version;for(let L=0,O=0;L<v;L+=3){let C=x[L+0],B=x[L+1],z=x[L+2];w[O++]=C,w[O++]=B,w[O++]=B,w[O++]=z,w[O++]=z,w[O++]=C}}else{g=m.version;for(let x=0,L=0;x<v;x+=3){let O=x+0,C=x+1,B=x+2;w[L++]=O,w[L++]=C,w[L++]=C,w[L++]=B,w[L++]=B,w[L++]=O}}M.version=g;let b=r.get(p);b&&e.remove(b),r.set(p,M)}function h(p){let y=r.get(p);if(y){let m=p.index;m!==null&&y.version<m.version&&d(p)}else d(p);return r.get(p)}function f(){for(let p in i){let y=i[p].deref();y!==void 0&&l(y)}}return{get:u,update:c,getWireframeAttribute:h,dispose:f}}function $R(n,e,t){let a;function i(d){a=d}let r,s;function o(d){r=d.type,s=d.bytesPerElement}function l(d,h){n.drawElements(a,h,r,d*s),t.update(h,a,1)}function u(d,h,f){f!==0&&(n.drawElementsInstanced(a,h,r,d*s,f),t.update(h,a,f))}function c(d,h,f){if(f===0)return;e.get("WEBGL_multi_draw").multiDrawElementsWEBGL(a,h,0,r,d,0,f);let y=0;for(let m=0;m<f;m++)y+=h[m];t.update(y,a,1)}this.setMode=i,this.setIndex=o,this.render=l,this.renderInstances=u,this.renderMultiDraw=c}function jR(n){let e={geometries:0,textures:0},t={frame:0,calls:0,triangles:0,points:0,lines:0};function a(r,s,o){switch(t.calls++,s){case n.TRIANGLES:t.triangles+=o*(r/3);break;case n.LINES:t.lines+=o*(r/2);break;case n.LINE_STRIP:t.lines+=o*(r-1);break;case n.LINE_LOOP:t.lines+=o*r;break;case n.POINTS:t.points+=o*r;break;default:Ne("WebGLInfo: Unknown draw mode:",s);break}}function i(){t.calls=0,t.triangles=0,t.points=0,t.lines=0}return{memory:e,render:t,programs:null,autoReset:!0,reset:i,update:a}}function QR(n,e,t){let a=new WeakMap,i=new Ke;function r(s,o,l){let u=s.morphTargetInfluences,c=o.morphAttributes.position||o.morphAttributes.normal||o.morphAttributes.color,d=c!==void 0?c.length:0,h=a.get(o);if(h===void 0||h.count!==d){let O=function(){x.dispose(),a.delete(o),o.removeEventListener("dispose",O)};h!==void 0&&h.texture.dispose();let f=o.morphAttributes.position!==void 0,p=o.morphAttributes.normal!==void 0,y=o.morphAttributes.color!==void 0,m=o.morphAttributes.position||[],g=o.morphAttributes.normal||[],v=o.morphAttributes.color||[],A=0;f===!0&&(A=1),p===!0&&(A=2),y===!0&&(A=3);let M=o.attributes.position.count*A,w=1;M>e.maxTextureSize&&(w=Math.ceil(M/e.maxTextureSize),M=e.maxTextureSize);let b=new Float32Array(M*w*4*d),x=new zl(b,M,w,d);x.type=Un,x.needsUpdate=!0;let L=A*4;for(let C=0;C<d;C++){let B=m[C],z=g[C],N=v[C],V=M*w*4*C;for(let q=0;q<B.count;q++){let j=q*L;f===!0&&(i.fromBufferAttribute(B,q),b[V+j+0]=i.x,b[V+j+1]=i.y,b[V+j+2]=i.z,b[V+j+3]=0),p===!0&&(i.fromBufferAttribute(z,q),b[V+j+4]=i.x,b[V+j+5]=i.y,b[V+j+6]=i.z,b[V+j+7]=0),y===!0&&(i.fromBufferAttribute(N,q),b[V+j+8]=i.x,b[V+j+9]=i.y,b[V+j+10]=i.z,b[V+j+11]=N.itemSize===4?i.w:1)}}h={count:d,texture:x,size:new Ie(M,w)},a.set(o,h),o.addEventListener("dispose",O)}if(s.isInstancedMesh===!0&&s.morphTexture!==null)l.getUniforms().setValue(n,"morphTexture",s.morphTexture,t);else{let f=0;for(let y=0;y<u.length;y++)f+=u[y];let p=o.morphTargetsRelative?1:1-f;l.getUniforms().setValue(n,"morphTargetBaseInfluence",p),l.getUniforms().setValue(n,"morphTargetInfluences",u)}l.getUniforms().setValue(n,"morphTargetsTexture",h.texture,t),l.getUniforms().setValue(n,"morphTargetsTextureSize",h.size)}return{update:r}}function eP(n,e,t,a,i){let r=new WeakMap;function s(u){let c=i.render.frame,d=u.geometry,h=e.get(u,d);if(r.get(h)!==c&&(e.update(h),r.set(h,c)),u.isInstancedMesh&&(u.hasEventListener("dispose",l)===!1&&u.addEventListener("dispose",l),r.get(u)!==c&&(t.update(u.instanceMatrix,n.ARRAY_BUFFER),u.instanceColor!==null&&t.update(u.instanceColor,n.ARRAY_BUFFER),r.set(u,c))),u.isSkinnedMesh){let f=u.skeleton;r.get(f)!==c&&(f.update(),r.set(f,c))}return h}function o(){r=new WeakMap}function l(u){let c=u.target;c.removeEventListener("dispose",l),a.releaseStatesOfObject(c),t.remove(c.instanceMatrix),c.instanceColor!==null&&t.remove(c.instanceColor)}return{update:s,dispose:o}}var tP={[vg]:"LINEAR_TONE_MAPPING",[bg]:"REINHARD_TONE_MAPPING",[Mg]:"CINEON_TONE_MAPPING",[Lg]:"ACES_FILMIC_TONE_MAPPING",[Ig]:"AGX_TONE_MAPPING",[hu]:"NEUTRAL_TONE_MAPPING",[wg]:"CUSTOM_TONE_MAPPING"};function nP(n,e,t,a,i,r){let s=new na(e,t,{type:n,depthBuffer:i,stencilBuffer:r,samples:a?4:0,storeMultisampledDepthBuffer:!1,storeMultisampledStencilBuffer:!1,resolveDepthBuffer:!1,resolveStencilBuffer:!1}),o=null,l=null,u=null,c=new Xt;c.setAttribute("position",new Tt([-1,3,0,-1,-1,0,3,-1,0],3)),c.setAttribute("uv",new Tt([0,2,0,0,2,0],2));let d=new uf({uniforms:{tDiffuse:{value:null}},vertexShader:`
			precision highp float;

			uniform mat4 modelViewMatrix;
			uniform mat4 projectionMatrix;

			attribute vec3 position;
			attribute vec2 uv;

			varying vec2 vUv;

			void main() {
				vUv = uv;
				gl_Position = projectionMatrix * modelViewMatrix * vec4( position, 1.0 );
			}`,fragmentShader:`
			precision highp float;

			uniform sampler2D tDiffuse;

			varying vec2 vUv;

			#include <tonemapping_pars_fragment>
			#include <colorspace_pars_fragment>

			void main() {
				gl_FragColor = texture2D( tDiffuse, vUv );

				#ifdef LINEAR_TONE_MAPPING
					gl_FragColor.rgb = LinearToneMapping( gl_FragColor.rgb );
				#elif defined( REINHARD_TONE_MAPPING )
					gl_FragColor.rgb = ReinhardToneMapping( gl_FragColor.rgb );
				#elif defined( CINEON_TONE_MAPPING )
					gl_FragColor.rgb = CineonToneMapping( gl_FragColor.rgb );
				#elif defined( ACES_FILMIC_TONE_MAPPING )
					gl_FragColor.rgb = ACESFilmicToneMapping( gl_FragColor.rgb );
				#elif defined( AGX_TONE_MAPPING )
					gl_FragColor.rgb = AgXToneMapping( gl_FragColor.rgb );
				#elif defined( NEUTRAL_TONE_MAPPING )
					gl_FragColor.rgb = NeutralToneMapping( gl_FragColor.rgb );
				#elif defined( CUSTOM_TONE_MAPPING )
					gl_FragColor.rgb = CustomToneMapping( gl_FragColor.rgb );
				#endif

				#ifdef SRGB_TRANSFER
					gl_FragColor = sRGBTransferOETF( gl_FragColor );
				#endif
			}`,depthTest:!1,depthWrite:!1}),h=new Pt(c,d),f=new us(-1,1,1,-1,0,1),p=null,y=null,m=!1,g,v=null,A=[],M=!1,w=performance.now();this.setSize=function(b,x){s.setSize(b,x),o!==null&&o.setSize(b,x),l!==null&&l.setSize(b,x);for(let L=0;L<A.length;L++){let O=A[L];O.setSize&&O.setSize(b,x)}},this.setEffects=function(b){A=b,M=A.length>0&&A[0].isRenderPass===!0;let x=s.width,L=s.height;A.length>0&&o===null&&(o=new na(x,L,{type:za,depthBuffer:!1,stencilBuffer:!1}),l=new na(x,L,{type:za,depthBuffer:!1,stencilBuffer:!1}));let O=i===!0&&A.some(C=>C.needsDepthTexture===!0);O!==(s.depthTexture!==null)&&(O===!0&&u===null&&(u=new Bi(x,L),r===!0&&(u.format=ri,u.type=fs)),s.dispose(),s.depthTexture=O?u:null,s.resolveDepthBuffer=O,s.storeMultisampledDepthBuffer=O);for(let C=0;C<A.length;C++){let B=A[C];B.setSize&&B.setSize(x,L),O&&B.needsDepthTexture===!0&&B.setDepthTexture&&B.setDepthTexture(u)}},this.begin=function(b,x){if(m||b.toneMapping===ai&&A.length===0)return!1;if(v=x,x!==null){let L=x.width,O=x.height;(s.width!==L||s.height!==O)&&this.setSize(L,O)}return M===!1&&b.setRenderTarget(s),g=b.toneMapping,b.toneMapping=ai,!0},this.hasRenderPass=function(){return M},this.end=function(b){b.toneMapping=g,m=!0;let x=performance.now(),L=(x-w)/1e3;w=x;let O=s,C=o;for(let B=0;B<A.length;B++){let z=A[B];z.enabled!==!1&&(z.render(b,C,O,L),z.needsSwap!==!1&&(O=C,C=C===o?l:o))}if(p!==b.outputColorSpace||y!==b.toneMapping){p=b.outputColorSpace,y=b.toneMapping,d.defines={},Ze.getTransfer(p)===ht&&(d.defines.SRGB_TRANSFER="");let B=tP[y];B&&(d.defines[B]=""),d.needsUpdate=!0}d.uniforms.tDiffuse.value=O.texture,b.setRenderTarget(v),b.render(h,f),v=null,m=!1},this.isCompositing=function(){return m},this.dispose=function(){s.dispose(),o!==null&&o.dispose(),l!==null&&l.dispose(),u!==null&&u.dispose(),c.dispose(),d.dispose()}}var jb=new ln,Qb=new Bi(1,1),eM=new Kl(1),tM=new zl,nM=new rf,aM=new Zl,Rb=[],Pb=[],Db=new Float32Array(16),Nb=new Float32Array(9),Fb=new Float32Array(4);function Bo(n,e,t){let a=n[0];if(a<=0||a>0)return n;let i=e*t,r=Rb[i];if(r===void 0&&(r=new Float32Array(i),Rb[i]=r),e!==0){a.toArray(r,0);for(let s=1,o=0;s!==e;++s)o+=t,n[s].toArray(r,o)}return r}function tn(n,e){if(n.length!==e.length)return!1;for(let t=0,a=n.length;t<a;t++)if(n[t]!==e[t])return!1;return!0}function nn(n,e){for(let t=0,a=e.length;t<a;t++)n[t]=e[t]}function fh(n,e){let t=Pb[e];t===void 0&&(t=new Int32Array(e),Pb[e]=t);for(let a=0;a!==e;++a)t[a]=n.allocateTextureUnit();return t}function aP(n,e){let t=this.cache;t[0]!==e&&(n.uniform1f(this.addr,e),t[0]=e)}function iP(n,e){let t=this.cache;if(e.x!==void 0)(t[0]!==e.x||t[1]!==e.y)&&(n.uniform2f(this.addr,e.x,e.y),t[0]=e.x,t[1]=e.y);else{if(tn(t,e))return;n.uniform2fv(this.addr,e),nn(t,e)}}function rP(n,e){let t=this.cache;if(e.x!==void 0)(t[0]!==e.x||t[1]!==e.y||t[2]!==e.z)&&(n.uniform3f(this.addr,e.x,e.y,e.z),t[0]=e.x,t[1]=e.y,t[2]=e.z);else if(e.r!==void 0)(t[0]!==e.r||t[1]!==e.g||t[2]!==e.b)&&(n.uniform3f(this.addr,e.r,e.g,e.b),t[0]=e.r,t[1]=e.g,t[2]=e.b);else{if(tn(t,e))return;n.uniform3fv(this.addr,e),nn(t,e)}}function sP(n,e){let t=this.cache;if(e.x!==void 0)(t[0]!==e.x||t[1]!==e.y||t[2]!==e.z||t[3]!==e.w)&&(n.uniform4f(this.addr,e.x,e.y,e.z,e.w),t[0]=e.x,t[1]=e.y,t[2]=e.z,t[3]=e.w);else{if(tn(t,e))return;n.uniform4fv(this.addr,e),nn(t,e)}}function oP(n,e){let t=this.cache,a=e.elements;if(a===void 0){if(tn(t,e))return;n.uniformMatrix2fv(this.addr,!1,e),nn(t,e)}else{if(tn(t,a))return;Fb.set(a),n.uniformMatrix2fv(this.addr,!1,Fb),nn(t,a)}}function lP(n,e){let t=this.cache,a=e.elements;if(a===void 0){if(tn(t,e))return;n.uniformMatrix3fv(this.addr,!1,e),nn(t,e)}else{if(tn(t,a))return;Nb.set(a),n.uniformMatrix3fv(this.addr,!1,Nb),nn(t,a)}}function uP(n,e){let t=this.cache,a=e.elements;if(a===void 0){if(tn(t,e))return;n.uniformMatrix4fv(this.addr,!1,e),nn(t,e)}else{if(tn(t,a))return;Db.set(a),n.uniformMatrix4fv(this.addr,!1,Db),nn(t,a)}}function cP(n,e){let t=this.cache;e=Number(e),t[0]!==e&&(n.uniform1i(this.addr,e),t[0]=e)}function dP(n,e){let t=this.cache;if(e.x!==void 0)(t[0]!==e.x||t[1]!==e.y)&&(n.uniform2i(this.addr,e.x,e.y),t[0]=e.x,t[1]=e.y);else{if(tn(t,e))return;n.uniform2iv(this.addr,e),nn(t,e)}}function fP(n,e){let t=this.cache;if(e.x!==void 0)(t[0]!==e.x||t[1]!==e.y||t[2]!==e.z)&&(n.uniform3i(this.addr,e.x,e.y,e.z),t[0]=e.x,t[1]=e.y,t[2]=e.z);else{if(tn(t,e))return;n.uniform3iv(this.addr,e),nn(t,e)}}function hP(n,e){let t=this.cache;if(e.x!==void 0)(t[0]!==e.x||t[1]!==e.y||t[2]!==e.z||t[3]!==e.w)&&(n.uniform4i(this.addr,e.x,e.y,e.z,e.w),t[0]=e.x,t[1]=e.y,t[2]=e.z,t[3]=e.w);else{if(tn(t,e))return;n.uniform4iv(this.addr,e),nn(t,e)}}function pP(n,e){let t=this.cache;t[0]!==e&&(n.uniform1ui(this.addr,e),t[0]=e)}function mP(n,e){let t=this.cache;if(e.x!==void 0)(t[0]!==e.x||t[1]!==e.y)&&(n.uniform2ui(this.addr,e.x,e.y),t[0]=e.x,t[1]=e.y);else{if(tn(t,e))return;n.uniform2uiv(this.addr,e),nn(t,e)}}function gP(n,e){let t=this.cache;if(e.x!==void 0)(t[0]!==e.x||t[1]!==e.y||t[2]!==e.z)&&(n.uniform3ui(this.addr,e.x,e.y,e.z),t[0]=e.x,t[1]=e.y,t[2]=e.z);else{if(tn(t,e))return;n.uniform3uiv(this.addr,e),nn(t,e)}}function xP(n,e){let t=this.cache;if(e.x!==void 0)(t[0]!==e.x||t[1]!==e.y||t[2]!==e.z||t[3]!==e.w)&&(n.uniform4ui(this.addr,e.x,e.y,e.z,e.w),t[0]=e.x,t[1]=e.y,t[2]=e.z,t[3]=e.w);else{if(tn(t,e))return;n.uniform4uiv(this.addr,e),nn(t,e)}}function hh(n){return n.version===0&&(n.compareFunction=Bg,n.needsUpdate=!0),n}function yP(n,e,t){let a=this.cache,i=t.allocateTextureUnit();a[0]!==i&&(n.uniform1i(this.addr,i),a[0]=i);let r;this.type===n.SAMPLER_2D_SHADOW?r=hh(Qb):r=jb,t.setTexture2D(e||r,i)}function _P(n,e,t){let a=this.cache,i=t.allocateTextureUnit();a[0]!==i&&(n.uniform1i(this.addr,i),a[0]=i),t.setTexture3D(e||nM,i)}function SP(n,e,t){let a=this.cache,i=t.allocateTextureUnit();a[0]!==i&&(n.uniform1i(this.addr,i),a[0]=i);let r;this.type===n.SAMPLER_CUBE_SHADOW?r=hh(eM):r=aM,t.setTextureCube(e||r,i)}function vP(n,e,t){let a=this.cache,i=t.allocateTextureUnit();a[0]!==i&&(n.uniform1i(this.addr,i),a[0]=i),t.setTexture2DArray(e||tM,i)}function bP(n){switch(n){case 5126:return aP;case 35664:return iP;case 35665:return rP;case 35666:return sP;case 35674:return oP;case 35675:return lP;case 35676:return uP;case 5124:case 35670:return cP;case 35667:case 35671:return dP;case 35668:case 35672:return fP;case 35669:case 35673:return hP;case 5125:return pP;case 36294:return mP;case 36295:return gP;case 36296:return xP;case 35678:case 36198:case 36298:case 36306:case 35682:return yP;case 35679:case 36299:case 36307:return _P;case 35680:case 36300:case 36308:case 36293:return SP;case 36289:case 36303:case 36311:case 36292:return vP}}function MP(n,e){n.uniform1fv(this.addr,e)}function LP(n,e){let t=Bo(e,this.size,2);n.uniform2fv(this.addr,t)}function wP(n,e){let t=Bo(e,this.size,3);n.uniform3fv(this.addr,t)}function IP(n,e){let t=Bo(e,this.size,4);n.uniform4fv(this.addr,t)}function AP(n,e){let t=Bo(e,this.size,4);n.uniformMatrix2fv(this.addr,!1,t)}function EP(n,e){let t=Bo(e,this.size,9);n.uniformMatrix3fv(this.addr,!1,t)}function CP(n,e){let t=Bo(e,this.size,16);n.uniformMatrix4fv(this.addr,!1,t)}function TP(n,e){n.uniform1iv(this.addr,e)}function RP(n,e){n.uniform2iv(this.addr,e)}function PP(n,e){n.uniform3iv(this.addr,e)}function DP(n,e){n.uniform4iv(this.addr,e)}function NP(n,e){n.uniform1uiv(this.addr,e)}function FP(n,e){n.uniform2uiv(this.addr,e)}function OP(n,e){n.uniform3uiv(this.addr,e)}function BP(n,e){n.uniform4uiv(this.addr,e)}function UP(n,e,t){let a=this.cache,i=e.length,r=fh(t,i);tn(a,r)||(n.uniform1iv(this.addr,r),nn(a,r));let s;this.type===n.SAMPLER_2D_SHADOW?s=hh(Qb):s=jb;for(let o=0;o!==i;++o)t.setTexture2D(e[o]||s,r[o])}function kP(n,e,t){let a=this.cache,i=e.length,r=fh(t,i);tn(a,r)||(n.uniform1iv(this.addr,r),nn(a,r));for(let s=0;s!==i;++s)t.setTexture3D(e[s]||nM,r[s])}function GP(n,e,t){let a=this.cache,i=e.length,r=fh(t,i);tn(a,r)||(n.uniform1iv(this.addr,r),nn(a,r));let s;this.type===n.SAMPLER_CUBE_SHADOW?s=hh(eM):s=aM;for(let o=0;o!==i;++o)t.setTextureCube(e[o]||s,r[o])}function zP(n,e,t){let a=this.cache,i=e.length,r=fh(t,i);tn(a,r)||(n.uniform1iv(this.addr,r),nn(a,r));for(let s=0;s!==i;++s)t.setTexture2DArray(e[s]||tM,r[s])}function VP(n){switch(n){case 5126:return MP;case 35664:return LP;case 35665:return wP;case 35666:return IP;case 35674:return AP;case 35675:return EP;case 35676:return CP;case 5124:case 35670:return TP;case 35667:case 35671:return RP;case 35668:case 35672:return PP;case 35669:case 35673:return DP;case 5125:return NP;case 36294:return FP;case 36295:return OP;case 36296:return BP;case 35678:case 36198:case 36298:case 36306:case 35682:return UP;case 35679:case 36299:case 36307:return kP;case 35680:case 36300:case 36308:case 36293:return GP;case 36289:case 36303:case 36311:case 36292:return zP}}var Jg=class{constructor(e,t,a){this.id=e,this.addr=a,this.cache=[],this.type=t.type,this.setValue=bP(t.type)}},$g=class{constructor(e,t,a){this.id=e,this.addr=a,this.cache=[],this.type=t.type,this.size=t.size,this.setValue=VP(t.type)}},jg=class{constructor(e){this.id=e,this.seq=[],this.map={}}setValue(e,t,a){let i=this.seq;for(let r=0,s=i.length;r!==s;++r){let o=i[r];o.setValue(e,t[o.id],a)}}},Yg=/(\w+)(\])?(\[|\.)?/g;function Ob(n,e){n.seq.push(e),n.map[e.id]=e}function HP(n,e,t){let a=n.name,i=a.length;for(Yg.lastIndex=0;;){let r=Yg.exec(a),s=Yg.lastIndex,o=r[1],l=r[2]==="]",u=r[3];if(l&&(o=o|0),u===void 0||u==="["&&s+2===i){Ob(t,u===void 0?new Jg(o,n,e):new $g(o,n,e));break}else{let d=t.map[o];d===void 0&&(d=new jg(o),Ob(t,d)),t=d}}}var Fo=class{constructor(e,t){this.seq=[],this.map={};let a=e.getProgramParameter(t,e.ACTIVE_UNIFORMS);for(let s=0;s<a;++s){let o=e.getActiveUniform(t,s),l=e.getUniformLocation(t,o.name);HP(o,l,this)}let i=[],r=[];for(let s of this.seq)s.type===e.SAMPLER_2D_SHADOW||s.type===e.SAMPLER_CUBE_SHADOW||s.type===e.SAMPLER_2D_ARRAY_SHADOW?i.push(s):r.push(s);i.length>0&&(this.seq=i.concat(r))}setValue(e,t,a,i){let r=this.map[t];r!==void 0&&r.setValue(e,a,i)}setOptional(e,t,a){let i=t[a];i!==void 0&&this.setValue(e,a,i)}static upload(e,t,a,i){for(let r=0,s=t.length;r!==s;++r){let o=t[r],l=a[o.id];l.needsUpdate!==!1&&o.setValue(e,l.value,i)}}static seqWithValue(e,t){let a=[];for(let i=0,r=e.length;i!==r;++i){let s=e[i];s.id in t&&a.push(s)}return a}};function Bb(n,e,t){let a=n.createShader(e);return n.shaderSource(a,t),n.compileShader(a),a}var WP=37297,qP=0;function XP(n,e){let t=n.split(`
`),a=[],i=Math.max(e-6,0),r=Math.min(e+6,t.length);for(let s=i;s<r;s++){let o=s+1;a.push(`${o===e?">":" "} ${o}: ${t[s]}`)}return a.join(`
`)}var Ub=new Ve;function YP(n){Ze._getMatrix(Ub,Ze.workingColorSpace,n);let e=`mat3( ${Ub.elements.map(t=>t.toFixed(4))} )`;switch(Ze.getTransfer(n)){case kl:return[e,"LinearTransferOETF"];case ht:return[e,"sRGBTransferOETF"];default:return Ce("WebGLProgram: Unsupported color space: ",n),[e,"LinearTransferOETF"]}}function kb(n,e,t){let a=n.getShaderParameter(e,n.COMPILE_STATUS),r=(n.getShaderInfoLog(e)||"").trim();if(a&&r==="")return"";let s=/ERROR: 0:(\d+)/.exec(r);if(s){let o=parseInt(s[1]);return t.toUpperCase()+`

`+r+`

`+XP(n.getShaderSource(e),o)}else return r}function ZP(n,e){let t=YP(e);return[`vec4 ${n}( vec4 value ) {`,`	return ${t[1]}( vec4( ${t[0]} * value.rgb, value.a ) );`,"}"].join(`
`)}var KP={[vg]:"Linear",[bg]:"Reinhard",[Mg]:"Cineon",[Lg]:"ACESFilmic",[Ig]:"AgX",[hu]:"Neutral",[wg]:"Custom"};function JP(n,e){let t=KP[e];return t===void 0?(Ce("WebGLProgram: Unsupported toneMapping:",e),"vec3 "+n+"( vec3 color ) { return LinearToneMapping( color ); }"):"vec3 "+n+"( vec3 color ) { return "+t+"ToneMapping( color ); }"}var oh=new R;function $P(){Ze.getLuminanceCoefficients(oh);let n=oh.x.toFixed(4),e=oh.y.toFixed(4),t=oh.z.toFixed(4);return["float luminance( const in vec3 rgb ) {",`	const vec3 weights = vec3( ${n}, ${e}, ${t} );`,"	return dot( weights, rgb );","}"].join(`
`)}function jP(n){return[n.extensionClipCullDistance?"#extension GL_ANGLE_clip_cull_distance : require":"",n.extensionMultiDraw?"#extension GL_ANGLE_multi_draw : require":""].filter(Au).join(`
`)}function QP(n){let e=[];for(let t in n){let a=n[t];a!==!1&&e.push("#define "+t+" "+a)}return e.join(`
`)}function eD(n,e){let t={},a=n.getProgramParameter(e,n.ACTIVE_ATTRIBUTES);for(let i=0;i<a;i++){let r=n.getActiveAttrib(e,i),s=r.name,o=1;r.type===n.FLOAT_MAT2&&(o=2),r.type===n.FLOAT_MAT3&&(o=3),r.type===n.FLOAT_MAT4&&(o=4),t[s]={type:r.type,location:n.getAttribLocation(e,s),locationSize:o}}return t}function Au(n){return n!==""}function Gb(n,e){let t=e.numSpotLightShadows+e.numSpotLightMaps-e.numSpotLightShadowsWithMaps;return n.replace(/NUM_SUN_LIGHTS/g,e.numSunLights).replace(/NUM_DIR_LIGHTS/g,e.numDirLights).replace(/NUM_SPOT_LIGHTS/g,e.numSpotLights).replace(/NUM_SPOT_LIGHT_MAPS/g,e.numSpotLightMaps).replace(/NUM_SPOT_LIGHT_COORDS/g,t).replace(/NUM_RECT_AREA_LIGHTS/g,e.numRectAreaLights).replace(/NUM_POINT_LIGHTS/g,e.numPointLights).replace(/NUM_HEMI_LIGHTS/g,e.numHemiLights).replace(/NUM_SUN_LIGHT_SHADOWS/g,e.numSunLightShadows).replace(/NUM_DIR_LIGHT_SHADOWS/g,e.numDirLightShadows).replace(/NUM_SPOT_LIGHT_SHADOWS_WITH_MAPS/g,e.numSpotLightShadowsWithMaps).replace(/NUM_SPOT_LIGHT_SHADOWS/g,e.numSpotLightShadows).replace(/NUM_POINT_LIGHT_SHADOWS/g,e.numPointLightShadows).replace(/NUM_LIGHT_PROBE_GRIDS/g,e.numLightProbeGrids)}function zb(n,e){return n.replace(/NUM_CLIPPING_PLANES/g,e.numClippingPlanes).replace(/UNION_CLIPPING_PLANES/g,e.numClippingPlanes-e.numClipIntersection)}var tD=/^[ \t]*#include +<([\w\d./]+)>/gm;function Qg(n){return n.replace(tD,nD)}function nD(n,e){let t=Ye[e];if(t===void 0)throw new Error("THREE.WebGLProgram: Can not resolve #include <"+e+">");return Qg(t)}var aD=/#pragma unroll_loop_start\s+for\s*\(\s*int\s+i\s*=\s*(\d+)\s*;\s*i\s*<\s*(\d+)\s*;\s*i\s*\+\+\s*\)\s*{([\s\S]+?)}\s+#pragma unroll_loop_end/g;function Vb(n){return n.replace(aD,iD)}function iD(n,e,t,a){let i="";for(let r=parseInt(e);r<parseInt(t);r++)i+=a.replace(/\[\s*i\s*\]/g,"[ "+r+" ]").replace(/UNROLLED_LOOP_INDEX/g,r);return i}function Hb(n){let e=`precision ${n.precision} float;
	precision ${n.precision} int;
	precision ${n.precision} sampler2D;
	precision ${n.precision} samplerCube;
	precision ${n.precision} sampler3D;
	precision ${n.precision} sampler2DArray;
	precision ${n.precision} sampler2DShadow;
	precision ${n.precision} samplerCubeShadow;
	precision ${n.precision} sampler2DArrayShadow;
	precision ${n.precision} isampler2D;
	precision ${n.precision} isampler3D;
	precision ${n.precision} isamplerCube;
	precision ${n.precision} isampler2DArray;
	precision ${n.precision} usampler2D;
	precision ${n.precision} usampler3D;
	precision ${n.precision} usamplerCube;
	precision ${n.precision} usampler2DArray;
	`;return n.precision==="highp"?e+=`
#define HIGH_PRECISION`:n.precision==="mediump"?e+=`
#define MEDIUM_PRECISION`:n.precision==="lowp"&&(e+=`
#define LOW_PRECISION`),e}var rD={[fu]:"SHADOWMAP_TYPE_PCF",[yr]:"SHADOWMAP_TYPE_VSM"};function sD(n){return rD[n.shadowMapType]||"SHADOWMAP_TYPE_BASIC"}var oD={[_r]:"ENVMAP_MODE_REFRACTION"};function lD(n){return n.envMap===!1?"ENVMAP_MODE_REFLECTION":oD[n.envMapMode]||"ENVMAP_MODE_REFLECTION"}var uD={[Sg]:"ENVMAP_BLENDING_MULTIPLY",[lb]:"ENVMAP_BLENDING_MIX",[ub]:"ENVMAP_BLENDING_ADD"};function cD(n){return n.envMap===!1?"ENVMAP_BLENDING_NONE":uD[n.combine]||"ENVMAP_BLENDING_NONE"}function dD(n,e,t,a){let i=n.getContext(),r=t.defines,s=t.vertexShader,o=t.fragmentShader,l=sD(t),u=t.envMapPMREM===!0?"ENVMAP_TYPE_PMREM":"ENVMAP_TYPE_CUBE",c=lD(t),d=cD(t),h=jP(t),f=QP(r),p=i.createProgram(),y,m,g=t.glslVersion?"#version "+t.glslVersion+`
`:"";t.isRawShaderMaterial?(y=["#define SHADER_TYPE "+t.shaderType,"#define SHADER_NAME "+t.shaderName,f].filter(Au).join(`
`),y.length>0&&(y+=`
`),m=["#define SHADER_TYPE "+t.shaderType,"#define SHADER_NAME "+t.shaderName,f].filter(Au).join(`
`),m.length>0&&(m+=`
`)):(y=[Hb(t),"#define SHADER_TYPE "+t.shaderType,"#define SHADER_NAME "+t.shaderName,f,t.extensionClipCullDistance?"#define USE_CLIP_DISTANCE":"",t.batching?"#define USE_BATCHING":"",t.batchingColor?"#define USE_BATCHING_COLOR":"",t.instancing?"#define USE_INSTANCING":"",t.instancingColor?"#define USE_INSTANCING_COLOR":"",t.instancingMorph?"#define USE_INSTANCING_MORPH":"",t.useFog&&t.fog?"#define USE_FOG":"",t.useFog&&t.fogExp2?"#define FOG_EXP2":"",t.map?"#define USE_MAP":"",t.envMap?"#define USE_ENVMAP":"",t.envMap?"#define "+c:"",t.lightMap?"#define USE_LIGHTMAP":"",t.aoMap?"#define USE_AOMAP":"",t.bumpMap?"#define USE_BUMPMAP":"",t.normalMap?"#define USE_NORMALMAP":"",t.normalMapObjectSpace?"#define USE_NORMALMAP_OBJECTSPACE":"",t.normalMapTangentSpace?"#define USE_NORMALMAP_TANGENTSPACE":"",t.displacementMap?"#define USE_DISPLACEMENTMAP":"",t.emissiveMap?"#define USE_EMISSIVEMAP":"",t.anisotropy?"#define USE_ANISOTROPY":"",t.anisotropyMap?"#define USE_ANISOTROPYMAP":"",t.clearcoatMap?"#define USE_CLEARCOATMAP":"",t.clearcoatRoughnessMap?"#define USE_CLEARCOAT_ROUGHNESSMAP":"",t.clearcoatNormalMap?"#define USE_CLEARCOAT_NORMALMAP":"",t.diffuseRoughnessMap?"#define USE_DIFFUSE_ROUGHNESSMAP":"",t.iridescenceMap?"#define USE_IRIDESCENCEMAP":"",t.iridescenceThicknessMap?"#define USE_IRIDESCENCE_THICKNESSMAP":"",t.specularMap?"#define USE_SPECULARMAP":"",t.specularColorMap?"#define USE_SPECULAR_COLORMAP":"",t.specularIntensityMap?"#define USE_SPECULAR_INTENSITYMAP":"",t.roughnessMap?"#define USE_ROUGHNESSMAP":"",t.metalnessMap?"#define USE_METALNESSMAP":"",t.alphaMap?"#define USE_ALPHAMAP":"",t.alphaHash?"#define USE_ALPHAHASH":"",t.transmission?"#define USE_TRANSMISSION":"",t.transmissionMap?"#define USE_TRANSMISSIONMAP":"",t.thicknessMap?"#define USE_THICKNESSMAP":"",t.sheenColorMap?"#define USE_SHEEN_COLORMAP":"",t.sheenRoughnessMap?"#define USE_SHEEN_ROUGHNESSMAP":"",t.mapUv?"#define MAP_UV "+t.mapUv:"",t.alphaMapUv?"#define ALPHAMAP_UV "+t.alphaMapUv:"",t.lightMapUv?"#define LIGHTMAP_UV "+t.lightMapUv:"",t.aoMapUv?"#define AOMAP_UV "+t.aoMapUv:"",t.emissiveMapUv?"#define EMISSIVEMAP_UV "+t.emissiveMapUv:"",t.bumpMapUv?"#define BUMPMAP_UV "+t.bumpMapUv:"",t.normalMapUv?"#define NORMALMAP_UV "+t.normalMapUv:"",t.displacementMapUv?"#define DISPLACEMENTMAP_UV "+t.displacementMapUv:"",t.metalnessMapUv?"#define METALNESSMAP_UV "+t.metalnessMapUv:"",t.roughnessMapUv?"#define ROUGHNESSMAP_UV "+t.roughnessMapUv:"",t.anisotropyMapUv?"#define ANISOTROPYMAP_UV "+t.anisotropyMapUv:"",t.clearcoatMapUv?"#define CLEARCOATMAP_UV "+t.clearcoatMapUv:"",t.clearcoatNormalMapUv?"#define CLEARCOAT_NORMALMAP_UV "+t.clearcoatNormalMapUv:"",t.clearcoatRoughnessMapUv?"#define CLEARCOAT_ROUGHNESSMAP_UV "+t.clearcoatRoughnessMapUv:"",t.diffuseRoughnessMapUv?"#define DIFFUSE_ROUGHNESSMAP_UV "+t.diffuseRoughnessMapUv:"",t.iridescenceMapUv?"#define IRIDESCENCEMAP_UV "+t.iridescenceMapUv:"",t.iridescenceThicknessMapUv?"#define IRIDESCENCE_THICKNESSMAP_UV "+t.iridescenceThicknessMapUv:"",t.sheenColorMapUv?"#define SHEEN_COLORMAP_UV "+t.sheenColorMapUv:"",t.sheenRoughnessMapUv?"#define SHEEN_ROUGHNESSMAP_UV "+t.sheenRoughnessMapUv:"",t.specularMapUv?"#define SPECULARMAP_UV "+t.specularMapUv:"",t.specularColorMapUv?"#define SPECULAR_COLORMAP_UV "+t.specularColorMapUv:"",t.specularIntensityMapUv?"#define SPECULAR_INTENSITYMAP_UV "+t.specularIntensityMapUv:"",t.transmissionMapUv?"#define TRANSMISSIONMAP_UV "+t.transmissionMapUv:"",t.thicknessMapUv?"#define THICKNESSMAP_UV "+t.thicknessMapUv:"",t.vertexTangents&&t.flatShading===!1?"#define USE_TANGENT":"",t.vertexNormals?"#define HAS_NORMAL":"",t.vertexColors?"#define USE_COLOR":"",t.vertexAlphas?"#define USE_COLOR_ALPHA":"",t.vertexUv1s?"#define USE_UV1":"",t.vertexUv2s?"#define USE_UV2":"",t.vertexUv3s?"#define USE_UV3":"",t.pointsUvs?"#define USE_POINTS_UV":"",t.flatShading?"#define FLAT_SHADED":"",t.skinning?"#define USE_SKINNING":"",t.morphTargets?"#define USE_MORPHTARGETS":"",t.morphNormals&&t.flatShading===!1?"#define USE_MORPHNORMALS":"",t.morphColors?"#define USE_MORPHCOLORS":"",t.morphTargetsCount>0?"#define MORPHTARGETS_TEXTURE_STRIDE "+t.morphTextureStride:"",t.morphTargetsCount>0?"#define MORPHTARGETS_COUNT "+t.morphTargetsCount:"",t.doubleSided?"#define DOUBLE_SIDED":"",t.flipSided?"#define FLIP_SIDED":"",t.shadowMapEnabled?"#define USE_SHADOWMAP":"",t.shadowMapEnabled?"#define "+l:"",t.sizeAttenuation?"#define USE_SIZEATTENUATION":"",t.logarithmicDepthBuffer?"#define USE_LOGARITHMIC_DEPTH_BUFFER":"",t.reversedDepthBuffer?"#define USE_REVERSED_DEPTH_BUFFER":"","uniform mat4 modelMatrix;","uniform mat4 modelViewMatrix;","uniform mat4 projectionMatrix;","uniform mat4 viewMatrix;","uniform mat3 normalMatrix;","uniform vec3 cameraPosition;","uniform bool isOrthographic;","#ifdef USE_INSTANCING","	attribute mat4 instanceMatrix;","#endif","#ifdef USE_INSTANCING_COLOR","	attribute vec3 instanceColor;","#endif","#ifdef USE_INSTANCING_MORPH","	uniform sampler2D morphTexture;","#endif","attribute vec3 position;","attribute vec3 normal;","attribute vec2 uv;","#ifdef USE_UV1","	attribute vec2 uv1;","#endif","#ifdef USE_UV2","	attribute vec2 uv2;","#endif","#ifdef USE_UV3","	attribute vec2 uv3;","#endif","#ifdef USE_TANGENT","	attribute vec4 tangent;","#endif","#if defined( USE_COLOR_ALPHA )","	attribute vec4 color;","#elif defined( USE_COLOR )","	attribute vec3 color;","#endif","#ifdef USE_SKINNING","	attribute vec4 skinIndex;","	attribute vec4 skinWeight;","#endif",`
`].filter(Au).join(`
`),m=[Hb(t),"#define SHADER_TYPE "+t.shaderType,"#define SHADER_NAME "+t.shaderName,f,t.useFog&&t.fog?"#define USE_FOG":"",t.useFog&&t.fogExp2?"#define FOG_EXP2":"",t.alphaToCoverage?"#define ALPHA_TO_COVERAGE":"",t.map?"#define USE_MAP":"",t.matcap?"#define USE_MATCAP":"",t.envMap?"#define USE_ENVMAP":"",t.envMap?"#define "+u:"",t.envMap?"#define "+c:"",t.envMap?"#define "+d:"",t.envMapPMREM?"#define ENVMAP_MAX_LOD "+t.envMapMaxLod+".0":"",t.envMapPMREM?"#define ENVMAP_SIZE "+t.envMapSize+".0":"",t.lightMap?"#define USE_LIGHTMAP":"",t.aoMap?"#define USE_AOMAP":"",t.bumpMap?"#define USE_BUMPMAP":"",t.normalMap?"#define USE_NORMALMAP":"",t.normalMapObjectSpace?"#define USE_NORMALMAP_OBJECTSPACE":"",t.normalMapTangentSpace?"#define USE_NORMALMAP_TANGENTSPACE":"",t.packedNormalMap?"#define USE_PACKED_NORMALMAP":"",t.emissiveMap?"#define USE_EMISSIVEMAP":"",t.anisotropy?"#define USE_ANISOTROPY":"",t.anisotropyMap?"#define USE_ANISOTROPYMAP":"",t.clearcoat?"#define USE_CLEARCOAT":"",t.clearcoatMap?"#define USE_CLEARCOATMAP":"",t.clearcoatRoughnessMap?"#define USE_CLEARCOAT_ROUGHNESSMAP":"",t.clearcoatNormalMap?"#define USE_CLEARCOAT_NORMALMAP":"",t.diffuseRoughness?"#define USE_DIFFUSE_ROUGHNESS":"",t.diffuseRoughnessMap?"#define USE_DIFFUSE_ROUGHNESSMAP":"",t.dispersion?"#define USE_DISPERSION":"",t.retroreflection?"#define USE_RETROREFLECTION":"",t.iridescence?"#define USE_IRIDESCENCE":"",t.iridescenceMap?"#define USE_IRIDESCENCEMAP":"",t.iridescenceThicknessMap?"#define USE_IRIDESCENCE_THICKNESSMAP":"",t.specularMap?"#define USE_SPECULARMAP":"",t.specularColorMap?"#define USE_SPECULAR_COLORMAP":"",t.specularIntensityMap?"#define USE_SPECULAR_INTENSITYMAP":"",t.roughnessMap?"#define USE_ROUGHNESSMAP":"",t.metalnessMap?"#define USE_METALNESSMAP":"",t.alphaMap?"#define USE_ALPHAMAP":"",t.alphaTest?"#define USE_ALPHATEST":"",t.alphaHash?"#define USE_ALPHAHASH":"",t.sheen?"#define USE_SHEEN":"",t.sheenColorMap?"#define USE_SHEEN_COLORMAP":"",t.sheenRoughnessMap?"#define USE_SHEEN_ROUGHNESSMAP":"",t.transmission?"#define USE_TRANSMISSION":"",t.transmissionMap?"#define USE_TRANSMISSIONMAP":"",t.thicknessMap?"#define USE_THICKNESSMAP":"",t.vertexTangents&&t.flatShading===!1?"#define USE_TANGENT":"",t.vertexColors||t.instancingColor?"#define USE_COLOR":"",t.vertexAlphas||t.batchingColor?"#define USE_COLOR_ALPHA":"",t.vertexUv1s?"#define USE_UV1":"",t.vertexUv2s?"#define USE_UV2":"",t.vertexUv3s?"#define USE_UV3":"",t.pointsUvs?"#define USE_POINTS_UV":"",t.gradientMap?"#define USE_GRADIENTMAP":"",t.flatShading?"#define FLAT_SHADED":"",t.doubleSided?"#define DOUBLE_SIDED":"",t.flipSided?"#define FLIP_SIDED":"",t.shadowMapEnabled?"#define USE_SHADOWMAP":"",t.shadowMapEnabled?"#define "+l:"",t.premultipliedAlpha?"#define PREMULTIPLIED_ALPHA":"",t.decodeVideoTexture?"#define DECODE_VIDEO_TEXTURE":"",t.decodeVideoTextureEmissive?"#define DECODE_VIDEO_TEXTURE_EMISSIVE":"",t.logarithmicDepthBuffer?"#define USE_LOGARITHMIC_DEPTH_BUFFER":"",t.reversedDepthBuffer?"#define USE_REVERSED_DEPTH_BUFFER":"","uniform mat4 viewMatrix;","uniform vec3 cameraPosition;","uniform bool isOrthographic;",t.toneMapping!==ai?"#define TONE_MAPPING":"",t.toneMapping!==ai?Ye.tonemapping_pars_fragment:"",t.toneMapping!==ai?JP("toneMapping",t.toneMapping):"",t.dithering?"#define DITHERING":"",t.opaque?"#define OPAQUE":"",Ye.colorspace_pars_fragment,ZP("linearToOutputTexel",t.outputColorSpace),$P(),t.useDepthPacking?"#define DEPTH_PACKING "+t.depthPacking:"",`
`].filter(Au).join(`
`)),s=Qg(s),s=Gb(s,t),s=zb(s,t),o=Qg(o),o=Gb(o,t),o=zb(o,t),s=Vb(s),o=Vb(o),t.isRawShaderMaterial!==!0&&(g=`#version 300 es
`,y=[h,"#define attribute in","#define varying out","#define texture2D texture"].join(`
`)+`
`+y,m=["#define varying in",t.glslVersion===kg?"":"layout(location = 0) out highp vec4 pc_fragColor;",t.glslVersion===kg?"":"#define gl_FragColor pc_fragColor","#define gl_FragDepthEXT gl_FragDepth","#define texture2D texture","#define textureCube texture","#define texture2DProj textureProj","#define texture2DLodEXT textureLod","#define texture2DProjLodEXT textureProjLod","#define textureCubeLodEXT textureLod","#define texture2DGradEXT textureGrad","#define texture2DProjGradEXT textureProjGrad","#define textureCubeGradEXT textureGrad"].join(`
`)+`
`+m);let v=g+y+s,A=g+m+o,M=Bb(i,i.VERTEX_SHADER,v),w=Bb(i,i.FRAGMENT_SHADER,A);i.attachShader(p,M),i.attachShader(p,w),t.index0AttributeName!==void 0?i.bindAttribLocation(p,0,t.index0AttributeName):t.hasPositionAttribute===!0&&i.bindAttribLocation(p,0,"position"),i.linkProgram(p);function b(C){if(n.debug.checkShaderErrors){let B=i.getProgramInfoLog(p)||"",z=i.getShaderInfoLog(M)||"",N=i.getShaderInfoLog(w)||"",V=B.trim(),q=z.trim(),j=N.trim(),W=!0,Q=!0;if(i.getProgramParameter(p,i.LINK_STATUS)===!1)if(W=!1,typeof n.debug.onShaderError=="function")n.debug.onShaderError(i,p,M,w);else{let X=kb(i,M,"vertex"),ee=kb(i,w,"fragment");Ne("WebGLProgram: Shader Error "+i.getError()+" - VALIDATE_STATUS "+i.getProgramParameter(p,i.VALIDATE_STATUS)+`

Material Name: `+C.name+`
Material Type: `+C.type+`

Program Info Log: `+V+`
`+X+`
`+ee)}else V!==""?Ce("WebGLProgram: Program Info Log:",V):(q===""||j==="")&&(Q=!1);Q&&(C.diagnostics={runnable:W,programLog:V,vertexShader:{log:q,prefix:y},fragmentShader:{log:j,prefix:m}})}i.deleteShader(M),i.deleteShader(w),x=new Fo(i,p),L=eD(i,p)}let x;this.getUniforms=function(){return x===void 0&&b(this),x};let L;this.getAttributes=function(){return L===void 0&&b(this),L};let O=t.rendererExtensionParallelShaderCompile===!1;return this.isReady=function(){return O===!1&&(O=i.getProgramParameter(p,WP)),O},this.destroy=function(){a.releaseStatesOfProgram(this),i.deleteProgram(p),this.program=void 0},this.type=t.shaderType,this.name=t.shaderName,this.id=qP++,this.cacheKey=e,this.usedTimes=1,this.program=p,this.vertexShader=M,this.fragmentShader=w,this}var fD=0,ex=class{constructor(){this.shaderCache=new Map,this.materialCache=new Map}update(e,t,a){let i=this._getShaderCacheForMaterial(e);return i.has(t)===!1&&(i.add(t),t.usedTimes++),i.has(a)===!1&&(i.add(a),a.usedTimes++),this}remove(e){let t=this.materialCache.get(e);for(let a of t)a.usedTimes--,a.usedTimes===0&&this.shaderCache.delete(a.code);return this.materialCache.delete(e),this}getVertexShaderStage(e){return this._getShaderStage(e.vertexShader)}getFragmentShaderStage(e){return this._getShaderStage(e.fragmentShader)}dispose(){this.shaderCache.clear(),this.materialCache.clear()}_getShaderCacheForMaterial(e){let t=this.materialCache,a=t.get(e);return a===void 0&&(a=new Set,t.set(e,a)),a}_getShaderStage(e){let t=this.shaderCache,a=t.get(e);return a===void 0&&(a=new tx(e),t.set(e,a)),a}},tx=class{constructor(e){this.id=fD++,this.code=e,this.usedTimes=0}};function hD(n){return n===Sr||n===vu||n===bu}function pD(n,e,t,a,i,r){let s=new _o,o=new ex,l=new Set,u=[],c=new Map,d=a.logarithmicDepthBuffer,h={MeshDepthMaterial:"depth",MeshDistanceMaterial:"distance",MeshNormalMaterial:"normal",MeshBasicMaterial:"basic",MeshLambertMaterial:"lambert",MeshPhongMaterial:"phong",MeshToonMaterial:"toon",MeshStandardMaterial:"physical",MeshPhysicalMaterial:"physical",MeshMatcapMaterial:"matcap",LineBasicMaterial:"basic",LineDashedMaterial:"dashed",PointsMaterial:"points",ShadowMaterial:"shadow",SpriteMaterial:"sprite"};function f(x){return l.add(x),x===0?"uv":`uv${x}`}function p(x,L,O,C,B,z){let N=C.fog,V=B.geometry,q=x.isMeshStandardMaterial||x.isMeshLambertMaterial||x.isMeshPhongMaterial?C.environment:null,j=x.isMeshStandardMaterial||x.isMeshLambertMaterial&&!x.envMap||x.isMeshPhongMaterial&&!x.envMap,W=e.get(x.envMap||q,j),Q=h[x.type],X=a.precision;x.precision!==null&&(X=a.getMaxPrecision(x.precision),X!==x.precision&&Ce("WebGLProgram.getParameters:",x.precision,"not supported, using",X,"instead."));let ee=V.morphAttributes.position||V.morphAttributes.normal||V.morphAttributes.color,_e=ee!==void 0?ee.length:0,ve=0;V.morphAttributes.position!==void 0&&(ve=1),V.morphAttributes.normal!==void 0&&(ve=2),V.morphAttributes.color!==void 0&&(ve=3);let je,J,ge,Me;if(Q){let me=kn[Q];je=me.vertexShader,J=me.fragmentShader}else{je=x.vertexShader,J=x.fragmentShader;let me=o.getVertexShaderStage(x),Xe=o.getFragmentShaderStage(x);o.update(x,me,Xe),ge=me.id,Me=Xe.id}let De=n.getRenderTarget(),xe=n.state.buffers.depth.getReversed(),We=B.isInstancedMesh===!0,Vt=B.isBatchedMesh===!0,Fe=!!x.map,pt=!!x.matcap,Lt=!!W,et=Lt&&W.isPMREMTexture===!0,cn=!!x.aoMap,Nt=!!x.lightMap,sa=!!x.bumpMap&&x.wireframe===!1,wt=!!x.normalMap,Ea=!!x.displacementMap,dn=!!x.emissiveMap,$n=!!x.metalnessMap,oa=!!x.roughnessMap,la=x.anisotropy>0,F=x.clearcoat>0,ua=x.diffuseRoughness>0,It=x.dispersion>0,At=x.retroreflectivity>0,le=x.iridescence>0,Zt=x.sheen>0,Oe=x.transmission>0,He=la&&!!x.anisotropyMap,I=F&&!!x.clearcoatMap,_=F&&!!x.clearcoatNormalMap,U=F&&!!x.clearcoatRoughnessMap,te=ua&&!!x.diffuseRoughnessMap,$=le&&!!x.iridescenceMap,se=le&&!!x.iridescenceThicknessMap,ue=Zt&&!!x.sheenColorMap,Z=Zt&&!!x.sheenRoughnessMap,K=!!x.specularMap,oe=!!x.specularColorMap,be=!!x.specularIntensityMap,T=Oe&&!!x.transmissionMap,Y=Oe&&!!x.thicknessMap,ne=!!x.gradientMap,re=!!x.alphaMap,he=x.alphaTest>0,pe=!!x.alphaHash,Be=!!x.extensions,ae=ai;x.toneMapped&&(De===null||De.isXRRenderTarget===!0)&&(ae=n.toneMapping);let qe=et?W.isCompressedCubeTexture?W.image[0].mipmaps:W.mipmaps:null,Ee={shaderID:Q,shaderType:x.type,shaderName:x.name,vertexShader:je,fragmentShader:J,defines:x.defines,customVertexShaderID:ge,customFragmentShaderID:Me,isRawShaderMaterial:x.isRawShaderMaterial===!0,glslVersion:x.glslVersion,precision:X,batching:Vt,batchingColor:Vt&&B._colorsTexture!==null,instancing:We,instancingColor:We&&B.instanceColor!==null,instancingMorph:We&&B.morphTexture!==null,outputColorSpace:De===null?n.outputColorSpace:De.isXRRenderTarget===!0?De.texture.colorSpace:Ze.workingColorSpace,alphaToCoverage:!!x.alphaToCoverage,map:Fe,matcap:pt,envMap:Lt,envMapMode:Lt&&W.mapping,envMapPMREM:et,envMapMaxLod:et?qe.length-1:null,envMapSize:et?qe[0].width:null,aoMap:cn,lightMap:Nt,bumpMap:sa,normalMap:wt,displacementMap:Ea,emissiveMap:dn,normalMapObjectSpace:wt&&x.normalMapType===hb,normalMapTangentSpace:wt&&x.normalMapType===ih,packedNormalMap:wt&&x.normalMapType===ih&&hD(x.normalMap.format),metalnessMap:$n,roughnessMap:oa,anisotropy:la,anisotropyMap:He,clearcoat:F,clearcoatMap:I,clearcoatNormalMap:_,clearcoatRoughnessMap:U,diffuseRoughness:ua,diffuseRoughnessMap:te,dispersion:It,retroreflection:At,iridescence:le,iridescenceMap:$,iridescenceThicknessMap:se,sheen:Zt,sheenColorMap:ue,sheenRoughnessMap:Z,specularMap:K,specularColorMap:oe,specularIntensityMap:be,transmission:Oe,transmissionMap:T,thicknessMap:Y,gradientMap:ne,opaque:x.transparent===!1&&x.blending===Ro&&x.alphaToCoverage===!1,alphaMap:re,alphaTest:he,alphaHash:pe,combine:x.combine,mapUv:Fe&&f(x.map.channel),aoMapUv:cn&&f(x.aoMap.channel),lightMapUv:Nt&&f(x.lightMap.channel),bumpMapUv:sa&&f(x.bumpMap.channel),normalMapUv:wt&&f(x.normalMap.channel),displacementMapUv:Ea&&f(x.displacementMap.channel),emissiveMapUv:dn&&f(x.emissiveMap.channel),metalnessMapUv:$n&&f(x.metalnessMap.channel),roughnessMapUv:oa&&f(x.roughnessMap.channel),anisotropyMapUv:He&&f(x.anisotropyMap.channel),clearcoatMapUv:I&&f(x.clearcoatMap.channel),clearcoatNormalMapUv:_&&f(x.clearcoatNormalMap.channel),clearcoatRoughnessMapUv:U&&f(x.clearcoatRoughnessMap.channel),diffuseRoughnessMapUv:te&&f(x.diffuseRoughnessMap.channel),iridescenceMapUv:$&&f(x.iridescenceMap.channel),iridescenceThicknessMapUv:se&&f(x.iridescenceThicknessMap.channel),sheenColorMapUv:ue&&f(x.sheenColorMap.channel),sheenRoughnessMapUv:Z&&f(x.sheenRoughnessMap.channel),specularMapUv:K&&f(x.specularMap.channel),specularColorMapUv:oe&&f(x.specularColorMap.channel),specularIntensityMapUv:be&&f(x.specularIntensityMap.channel),transmissionMapUv:T&&f(x.transmissionMap.channel),thicknessMapUv:Y&&f(x.thicknessMap.channel),alphaMapUv:re&&f(x.alphaMap.channel),vertexTangents:!!V.attributes.tangent&&(wt||la),vertexNormals:!!V.attributes.normal,vertexColors:x.vertexColors,vertexAlphas:x.vertexColors===!0&&!!V.attributes.color&&V.attributes.color.itemSize===4,pointsUvs:B.isPoints===!0&&!!V.attributes.uv&&(Fe||re),fog:!!N,useFog:x.fog===!0,fogExp2:!!N&&N.isFogExp2,flatShading:x.wireframe===!1&&(x.flatShading===!0||V.attributes.normal===void 0&&wt===!1&&(x.isMeshLambertMaterial||x.isMeshPhongMaterial||x.isMeshStandardMaterial||x.isMeshPhysicalMaterial)),sizeAttenuation:x.sizeAttenuation===!0,logarithmicDepthBuffer:d,reversedDepthBuffer:xe,skinning:B.isSkinnedMesh===!0,hasPositionAttribute:V.attributes.position!==void 0,morphTargets:V.morphAttributes.position!==void 0,morphNormals:V.morphAttributes.normal!==void 0,morphColors:V.morphAttributes.color!==void 0,morphTargetsCount:_e,morphTextureStride:ve,numSunLights:L.sun.length,numDirLights:L.directional.length,numPointLights:L.point.length,numSpotLights:L.spot.length,numSpotLightMaps:L.spotLightMap.length,numRectAreaLights:L.rectArea.length,numHemiLights:L.hemi.length,numSunLightShadows:L.sunShadowMap.length,numDirLightShadows:L.directionalShadowMap.length,numPointLightShadows:L.pointShadowMap.length,numSpotLightShadows:L.spotShadowMap.length,numSpotLightShadowsWithMaps:L.numSpotLightShadowsWithMaps,numLightProbeGrids:z.filter(me=>me.texture!==null).length,numClippingPlanes:r.numPlanes,numClipIntersection:r.numIntersection,dithering:x.dithering,shadowMapEnabled:n.shadowMap.enabled&&O.length>0,shadowMapType:n.shadowMap.type,toneMapping:ae,decodeVideoTexture:Fe&&x.map.isVideoTexture===!0&&Ze.getTransfer(x.map.colorSpace)===ht,decodeVideoTextureEmissive:dn&&x.emissiveMap.isVideoTexture===!0&&Ze.getTransfer(x.emissiveMap.colorSpace)===ht,premultipliedAlpha:x.premultipliedAlpha,doubleSided:x.side===Sa,flipSided:x.side===Bn,useDepthPacking:x.depthPacking>=0,depthPacking:x.depthPacking||0,index0AttributeName:x.index0AttributeName,extensionClipCullDistance:Be&&x.extensions.clipCullDistance===!0&&t.has("WEBGL_clip_cull_distance"),extensionMultiDraw:(Be&&x.extensions.multiDraw===!0||Vt)&&t.has("WEBGL_multi_draw"),rendererExtensionParallelShaderCompile:t.has("KHR_parallel_shader_compile"),customProgramCacheKey:x.customProgramCacheKey()};return Ee.vertexUv1s=l.has(1),Ee.vertexUv2s=l.has(2),Ee.vertexUv3s=l.has(3),l.clear(),Ee}function y(x){let L=[];if(x.shaderID?L.push(x.shaderID):(L.push(x.customVertexShaderID),L.push(x.customFragmentShaderID)),x.defines!==void 0)for(let O in x.defines)L.push(O),L.push(x.defines[O]);return x.isRawShaderMaterial===!1&&(m(L,x),g(L,x)),L.push(x.customProgramCacheKey),L.join()}function m(x,L){x.push(L.precision),x.push(L.outputColorSpace),x.push(L.envMapMode),x.push(L.envMapPMREM),x.push(L.envMapMaxLod),x.push(L.envMapSize),x.push(L.mapUv),x.push(L.alphaMapUv),x.push(L.lightMapUv),x.push(L.aoMapUv),x.push(L.bumpMapUv),x.push(L.normalMapUv),x.push(L.displacementMapUv),x.push(L.emissiveMapUv),x.push(L.metalnessMapUv),x.push(L.roughnessMapUv),x.push(L.anisotropyMapUv),x.push(L.clearcoatMapUv),x.push(L.clearcoatNormalMapUv),x.push(L.clearcoatRoughnessMapUv),x.push(L.diffuseRoughnessMapUv),x.push(L.iridescenceMapUv),x.push(L.iridescenceThicknessMapUv),x.push(L.sheenColorMapUv),x.push(L.sheenRoughnessMapUv),x.push(L.specularMapUv),x.push(L.specularColorMapUv),x.push(L.specularIntensityMapUv),x.push(L.transmissionMapUv),x.push(L.thicknessMapUv),x.push(L.combine),x.push(L.fogExp2),x.push(L.sizeAttenuation),x.push(L.morphTargetsCount),x.push(L.numSunLights),x.push(L.numDirLights),x.push(L.numPointLights),x.push(L.numSpotLights),x.push(L.numSpotLightMaps),x.push(L.numHemiLights),x.push(L.numRectAreaLights),x.push(L.numSunLightShadows),x.push(L.numDirLightShadows),x.push(L.numPointLightShadows),x.push(L.numSpotLightShadows),x.push(L.numSpotLightShadowsWithMaps),x.push(L.numLightProbeGrids),x.push(L.shadowMapType),x.push(L.toneMapping),x.push(L.numClippingPlanes),x.push(L.numClipIntersection),x.push(L.depthPacking)}function g(x,L){s.disableAll(),L.instancing&&s.enable(0),L.instancingColor&&s.enable(1),L.instancingMorph&&s.enable(2),L.matcap&&s.enable(3),L.envMap&&s.enable(4),L.normalMapObjectSpace&&s.enable(5),L.normalMapTangentSpace&&s.enable(6),L.clearcoat&&s.enable(7),L.iridescence&&s.enable(8),L.alphaTest&&s.enable(9),L.vertexColors&&s.enable(10),L.vertexAlphas&&s.enable(11),L.vertexUv1s&&s.enable(12),L.vertexUv2s&&s.enable(13),L.vertexUv3s&&s.enable(14),L.vertexTangents&&s.enable(15),L.anisotropy&&s.enable(16),L.alphaHash&&s.enable(17),L.batching&&s.enable(18),L.dispersion&&s.enable(19),L.retroreflection&&s.enable(24),L.diffuseRoughness&&s.enable(25),L.batchingColor&&s.enable(20),L.gradientMap&&s.enable(21),L.packedNormalMap&&s.enable(22),L.vertexNormals&&s.enable(23),x.push(s.mask),s.disableAll(),L.fog&&s.enable(0),L.useFog&&s.enable(1),L.flatShading&&s.enable(2),L.logarithmicDepthBuffer&&s.enable(3),L.reversedDepthBuffer&&s.enable(4),L.skinning&&s.enable(5),L.morphTargets&&s.enable(6),L.morphNormals&&s.enable(7),L.morphColors&&s.enable(8),L.premultipliedAlpha&&s.enable(9),L.shadowMapEnabled&&s.enable(10),L.doubleSided&&s.enable(11),L.flipSided&&s.enable(12),L.useDepthPacking&&s.enable(13),L.dithering&&s.enable(14),L.transmission&&s.enable(15),L.sheen&&s.enable(16),L.opaque&&s.enable(17),L.pointsUvs&&s.enable(18),L.decodeVideoTexture&&s.enable(19),L.decodeVideoTextureEmissive&&s.enable(20),L.alphaToCoverage&&s.enable(21),L.numLightProbeGrids>0&&s.enable(22),L.hasPositionAttribute&&s.enable(23),x.push(s.mask)}function v(x){let L=h[x.type],O;if(L){let C=kn[L];O=wu.clone(C.uniforms)}else O=x.uniforms;return O}function A(x,L){let O=c.get(L);return O!==void 0?++O.usedTimes:(O=new dD(n,L,x,i),u.push(O),c.set(L,O)),O}function M(x){if(--x.usedTimes===0){let L=u.indexOf(x);u[L]=u[u.length-1],u.pop(),c.delete(x.cacheKey),x.destroy()}}function w(x){o.remove(x)}function b(){o.dispose()}return{getParameters:p,getProgramCacheKey:y,getUniforms:v,acquireProgram:A,releaseProgram:M,releaseShaderCache:w,programs:u,dispose:b}}function mD(){let n=new WeakMap;function e(s){return n.has(s)}function t(s){let o=n.get(s);return o===void 0&&(o={},n.set(s,o)),o}function a(s){n.delete(s)}function i(s,o,l){n.get(s)[o]=l}function r(){n=new WeakMap}return{has:e,get:t,remove:a,update:i,dispose:r}}function gD(n,e){return n.groupOrder!==e.groupOrder?n.groupOrder-e.groupOrder:n.renderOrder!==e.renderOrder?n.renderOrder-e.renderOrder:n.material.id!==e.material.id?n.material.id-e.material.id:n.materialVariant!==e.materialVariant?n.materialVariant-e.materialVariant:n.z!==e.z?n.z-e.z:n.id-e.id}function Wb(n,e){return n.groupOrder!==e.groupOrder?n.groupOrder-e.groupOrder:n.renderOrder!==e.renderOrder?n.renderOrder-e.renderOrder:n.z!==e.z?e.z-n.z:n.id-e.id}function qb(){let n=[],e=0,t=[],a=[],i=[];function r(){e=0,t.length=0,a.length=0,i.length=0}function s(h){let f=0;return h.isInstancedMesh&&(f+=2),h.isSkinnedMesh&&(f+=1),f}function o(h,f,p,y,m,g){let v=n[e];return v===void 0?(v={id:h.id,object:h,geometry:f,material:p,materialVariant:s(h),groupOrder:y,renderOrder:h.renderOrder,z:m,group:g},n[e]=v):(v.id=h.id,v.object=h,v.geometry=f,v.material=p,v.materialVariant=s(h),v.groupOrder=y,v.renderOrder=h.renderOrder,v.z=m,v.group=g),e++,v}function l(h,f,p,y,m,g,v){v.reversedDepth===!0&&(m=-m);let A=o(h,f,p,y,m,g);p.transmission>0?a.push(A):p.transparent===!0?i.push(A):t.push(A)}function u(h,f,p,y,m,g){let v=o(h,f,p,y,m,g);p.transmission>0?a.unshift(v):p.transparent===!0?i.unshift(v):t.unshift(v)}function c(h,f){t.length>1&&t.sort(h||gD),a.length>1&&a.sort(f||Wb),i.length>1&&i.sort(f||Wb)}function d(){for(let h=e,f=n.length;h<f;h++){let p=n[h];if(p.id===null)break;p.id=null,p.object=null,p.geometry=null,p.material=null,p.group=null}}return{opaque:t,transmissive:a,transparent:i,init:r,push:l,unshift:u,finish:d,sort:c}}function xD(){let n=new WeakMap;function e(a,i){let r=n.get(a),s;return r===void 0?(s=new qb,n.set(a,[s])):i>=r.length?(s=new qb,r.push(s)):s=r[i],s}function t(){n=new WeakMap}return{get:e,dispose:t}}function yD(){let n={};return{get:function(e){if(n[e.id]!==void 0)return n[e.id];let t;switch(e.type){case"SunLight":case"DirectionalLight":t={direction:new R,color:new Re};break;case"SpotLight":t={position:new R,direction:new R,color:new Re,distance:0,coneCos:0,penumbraCos:0,decay:0};break;case"PointLight":t={position:new R,color:new Re,distance:0,decay:0};break;case"HemisphereLight":t={direction:new R,skyColor:new Re,groundColor:new Re};break;case"RectAreaLight":t={color:new Re,position:new R,halfWidth:new R,halfHeight:new R};break}return n[e.id]=t,t}}}function _D(){let n={};return{get:function(e){if(n[e.id]!==void 0)return n[e.id];let t;switch(e.type){case"SunLight":case"DirectionalLight":t={shadowIntensity:1,shadowBias:0,shadowNormalBias:0,shadowRadius:1,shadowMapSize:new Ie};break;case"SpotLight":t={shadowIntensity:1,shadowBias:0,shadowNormalBias:0,shadowRadius:1,shadowMapSize:new Ie};break;case"PointLight":t={shadowIntensity:1,shadowBias:0,shadowNormalBias:0,shadowRadius:1,shadowMapSize:new Ie,shadowCameraNear:1,shadowCameraFar:1e3};break}return n[e.id]=t,t}}}var SD=0;function vD(n,e){return(e.castShadow?2:0)-(n.castShadow?2:0)+(e.map?1:0)-(n.map?1:0)}function bD(n){let e=new yD,t=_D(),a={version:0,hash:{sunLength:-1,directionalLength:-1,pointLength:-1,spotLength:-1,rectAreaLength:-1,hemiLength:-1,numSunShadows:-1,numDirectionalShadows:-1,numPointShadows:-1,numSpotShadows:-1,numSpotMaps:-1},ambient:[0,0,0],sun:[],sunShadow:[],sunShadowMap:[],sunShadowMatrix:[],sunShadowCascade:[],directional:[],directionalShadow:[],directionalShadowMap:[],directionalShadowMatrix:[],spot:[],spotLightMap:[],spotShadow:[],spotShadowMap:[],spotLightMatrix:[],rectArea:[],rectAreaLTC1:null,rectAreaLTC2:null,point:[],pointShadow:[],pointShadowMap:[],pointShadowMatrix:[],hemi:[],numSpotLightShadowsWithMaps:0},i=new R,r=new Ge,s=new Ge;function o(u){let c=0,d=0,h=0,f=0,p=0,y=0,m=0,g=0,v=0,A=0,M=0,w=0,b=0,x=0,L=0,O=0;u.sort(vD);for(let B=0,z=u.length;B<z;B++){let N=u[B],V=N.color,q=N.intensity,j=N.distance,W=null;if(N.shadow&&N.shadow.map&&(N.shadow.map.texture.format===Sr?W=N.shadow.map.texture:W=N.shadow.map.depthTexture||N.shadow.map.texture),N.isAmbientLight)c+=V.r*q,d+=V.g*q,h+=V.b*q;else if(N.isSunLight){let Q=e.get(N);if(Q.color.copy(N.color).multiplyScalar(N.intensity),N.castShadow){let X=N.shadow,ee=t.get(N);ee.shadowIntensity=X.intensity,ee.shadowBias=X.bias,ee.shadowNormalBias=X.normalBias,ee.shadowRadius=X.radius,ee.shadowMapSize.copy(X.mapSize).multiply(X.getFrameExtents()),a.sunShadow[p]=ee,a.sunShadowMap[p]=W;let _e=X.getViewportCount();for(let ve=0;ve<_e;ve++)a.sunShadowMatrix[y+ve]=X.getMatrix(ve),a.sunShadowCascade[y+ve]=X._cascadeData[ve];y+=_e,p++}a.sun[f]=Q,f++}else if(N.isDirectionalLight){let Q=e.get(N);if(Q.color.copy(N.color).multiplyScalar(N.intensity),N.castShadow){let X=N.shadow,ee=t.get(N);ee.shadowIntensity=X.intensity,ee.shadowBias=X.bias,ee.shadowNormalBias=X.normalBias,ee.shadowRadius=X.radius,ee.shadowMapSize=X.mapSize,a.directionalShadow[m]=ee,a.directionalShadowMap[m]=W,a.directionalShadowMatrix[m]=N.shadow.matrix,w++}a.directional[m]=Q,m++}else if(N.isSpotLight){let Q=e.get(N);Q.position.setFromMatrixPosition(N.matrixWorld),Q.color.copy(V).multiplyScalar(q),Q.distance=j,Q.coneCos=Math.cos(N.angle),Q.penumbraCos=Math.cos(N.angle*(1-N.penumbra)),Q.decay=N.decay,a.spot[v]=Q;let X=N.shadow;if(N.map&&(a.spotLightMap[L]=N.map,L++,X.updateMatrices(N),N.castShadow&&O++),a.spotLightMatrix[v]=X.matrix,N.castShadow){let ee=t.get(N);ee.shadowIntensity=X.intensity,ee.shadowBias=X.bias,ee.shadowNormalBias=X.normalBias,ee.shadowRadius=X.radius,ee.shadowMapSize=X.mapSize,a.spotShadow[v]=ee,a.spotShadowMap[v]=W,x++}v++}else if(N.isRectAreaLight){let Q=e.get(N);Q.color.copy(V).multiplyScalar(q),Q.halfWidth.set(N.width*.5,0,0),Q.halfHeight.set(0,N.height*.5,0),a.rectArea[A]=Q,A++}else if(N.isPointLight){let Q=e.get(N);if(Q.color.copy(N.color).multiplyScalar(N.intensity),Q.distance=N.distance,Q.decay=N.decay,N.castShadow){let X=N.shadow,ee=t.get(N);ee.shadowIntensity=X.intensity,ee.shadowBias=X.bias,ee.shadowNormalBias=X.normalBias,ee.shadowRadius=X.radius,ee.shadowMapSize=X.mapSize,ee.shadowCameraNear=X.camera.near,ee.shadowCameraFar=X.camera.far,a.pointShadow[g]=ee,a.pointShadowMap[g]=W,a.pointShadowMatrix[g]=N.shadow.matrix,b++}a.point[g]=Q,g++}else if(N.isHemisphereLight){let Q=e.get(N);Q.skyColor.copy(N.color).multiplyScalar(q),Q.groundColor.copy(N.groundColor).multiplyScalar(q),a.hemi[M]=Q,M++}}A>0&&(n.has("OES_texture_float_linear")===!0?(a.rectAreaLTC1=fe.LTC_FLOAT_1,a.rectAreaLTC2=fe.LTC_FLOAT_2):(a.rectAreaLTC1=fe.LTC_HALF_1,a.rectAreaLTC2=fe.LTC_HALF_2)),a.ambient[0]=c,a.ambient[1]=d,a.ambient[2]=h;let C=a.hash;(C.sunLength!==f||C.directionalLength!==m||C.pointLength!==g||C.spotLength!==v||C.rectAreaLength!==A||C.hemiLength!==M||C.numSunShadows!==p||C.numDirectionalShadows!==w||C.numPointShadows!==b||C.numSpotShadows!==x||C.numSpotMaps!==L)&&(a.sun.length=f,a.directional.length=m,a.spot.length=v,a.rectArea.length=A,a.point.length=g,a.hemi.length=M,a.sunShadow.length=p,a.sunShadowMap.length=p,a.sunShadowMatrix.length=y,a.sunShadowCascade.length=y,a.directionalShadow.length=w,a.directionalShadowMap.length=w,a.directionalShadowMatrix.length=w,a.pointShadow.length=b,a.pointShadowMap.length=b,a.pointShadowMatrix.length=b,a.spotShadow.length=x,a.spotShadowMap.length=x,a.spotLightMatrix.length=x+L-O,a.spotLightMap.length=L,a.numSpotLightShadowsWithMaps=O,C.sunLength=f,C.directionalLength=m,C.pointLength=g,C.spotLength=v,C.rectAreaLength=A,C.hemiLength=M,C.numSunShadows=p,C.numDirectionalShadows=w,C.numPointShadows=b,C.numSpotShadows=x,C.numSpotMaps=L,a.version=SD++)}function l(u,c){let d=0,h=0,f=0,p=0,y=0,m=0,g=c.matrixWorldInverse;for(let v=0,A=u.length;v<A;v++){let M=u[v];if(M.isSunLight){let w=a.sun[d];w.direction.setFromMatrixPosition(M.matrixWorld),w.direction.transformDirection(g),d++}else if(M.isDirectionalLight){let w=a.directional[h];w.direction.setFromMatrixPosition(M.matrixWorld),i.setFromMatrixPosition(M.target.matrixWorld),w.direction.sub(i),w.direction.transformDirection(g),h++}else if(M.isSpotLight){let w=a.spot[p];w.position.setFromMatrixPosition(M.matrixWorld),w.position.applyMatrix4(g),w.direction.setFromMatrixPosition(M.matrixWorld),i.setFromMatrixPosition(M.target.matrixWorld),w.direction.sub(i),w.direction.transformDirection(g),p++}else if(M.isRectAreaLight){let w=a.rectArea[y];w.position.setFromMatrixPosition(M.matrixWorld),w.position.applyMatrix4(g),s.identity(),r.copy(M.matrixWorld),r.premultiply(g),s.extractRotation(r),w.halfWidth.set(M.width*.5,0,0),w.halfHeight.set(0,M.height*.5,0),w.halfWidth.applyMatrix4(s),w.halfHeight.applyMatrix4(s),y++}else if(M.isPointLight){let w=a.point[f];w.position.setFromMatrixPosition(M.matrixWorld),w.position.applyMatrix4(g),f++}else if(M.isHemisphereLight){let w=a.hemi[m];w.direction.setFromMatrixPosition(M.matrixWorld),w.direction.transformDirection(g),m++}}}return{setup:o,setupView:l,state:a}}function Xb(n){let e=new bD(n),t=[],a=[],i=[];function r(d){c.camera=d,t.length=0,a.length=0,i.length=0}function s(d){d.isLightProbeGrid?i.push(d):t.push(d)}function o(d){a.push(d)}function l(){e.setup(t),i.sort((d,h)=>d.priority-h.priority||d.id-h.id)}function u(d){e.setupView(t,d)}let c={lightsArray:t,shadowsArray:a,lightProbeGridArray:i,camera:null,lights:e,transmissionRenderTarget:{},textureUnits:0};return{init:r,state:c,setupLights:l,setupLightsView:u,pushLight:s,pushShadow:o}}function MD(n){let e=new WeakMap;function t(i,r=0){let s=e.get(i),o;return s===void 0?(o=new Xb(n),e.set(i,[o])):r>=s.length?(o=new Xb(n),s.push(o)):o=s[r],o}function a(){e=new WeakMap}return{get:t,dispose:a}}var LD=`void main() {
	gl_Position = vec4( position, 1.0 );
}`,wD=`uniform sampler2D shadow_pass;
uniform vec2 resolution;
uniform float radius;
void main() {
	const float samples = float( VSM_SAMPLES );
	float mean = 0.0;
	float squared_mean = 0.0;
	float uvStride = samples <= 1.0 ? 0.0 : 2.0 / ( samples - 1.0 );
	float uvStart = samples <= 1.0 ? 0.0 : - 1.0;
	for ( float i = 0.0; i < samples; i ++ ) {
		float uvOffset = uvStart + i * uvStride;
		#ifdef HORIZONTAL_PASS
			vec2 distribution = textureLod( shadow_pass, ( gl_FragCoord.xy + vec2( uvOffset, 0.0 ) * radius ) / resolution, 0.0 ).rg;
			mean += distribution.x;
			squared_mean += distribution.y * distribution.y + distribution.x * distribution.x;
		#else
			float depth = textureLod( shadow_pass, ( gl_FragCoord.xy + vec2( 0.0, uvOffset ) * radius ) / resolution, 0.0 ).r;
			mean += depth;
			squared_mean += depth * depth;
		#endif
	}
	mean = mean / samples;
	squared_mean = squared_mean / samples;
	float std_dev = sqrt( max( 0.0, squared_mean - mean * mean ) );
	gl_FragColor = vec4( mean, std_dev, 0.0, 1.0 );
}`,ID=[new R(1,0,0),new R(-1,0,0),new R(0,1,0),new R(0,-1,0),new R(0,0,1),new R(0,0,-1)],AD=[new R(0,-1,0),new R(0,-1,0),new R(0,0,1),new R(0,0,-1),new R(0,-1,0),new R(0,-1,0)],Yb=new Ge,Iu=new R,Zg=new R;function ED(n,e,t){let a=new cr,i=new Ie,r=new Ie,s=new Ke,o=new cf,l=new df,u={},c=t.maxTextureSize,d={[ni]:Bn,[Bn]:ni,[Sa]:Sa},h=new _a({defines:{VSM_SAMPLES:8},uniforms:{shadow_pass:{value:null},resolution:{value:new Ie},radius:{value:4}},vertexShader:LD,fragmentShader:wD}),f=h.clone();f.defines.HORIZONTAL_PASS=1;let p=new Xt;p.setAttribute("position",new mn(new Float32Array([-1,-1,.5,3,-1,.5,-1,3,.5]),3));let y=new Pt(p,h),m=this;this.enabled=!1,this.autoUpdate=!0,this.needsUpdate=!1,this.type=fu;let g=this.type;this.render=function(b,x,L){if(m.enabled===!1||m.autoUpdate===!1&&m.needsUpdate===!1||b.length===0)return;this.type===Hv&&(Ce("WebGLShadowMap: PCFSoftShadowMap has been removed. Using PCFShadowMap instead."),this.type=fu);let O=n.getRenderTarget(),C=n.getActiveCubeFace(),B=n.getActiveMipmapLevel(),z=n.state;z.setBlending(cs),z.buffers.depth.getReversed()===!0?z.buffers.color.setClear(0,0,0,0):z.buffers.color.setClear(1,1,1,1),z.buffers.depth.setTest(!0),z.setScissorTest(!1);let N=g!==this.type;N&&x.traverse(function(V){V.material&&(Array.isArray(V.material)?V.material.forEach(q=>q.needsUpdate=!0):V.material.needsUpdate=!0)});for(let V=0,q=b.length;V<q;V++){let j=b[V],W=j.shadow;if(W===void 0){Ce("WebGLShadowMap:",j,"has no shadow.");continue}if(W.autoUpdate===!1&&W.needsUpdate===!1)continue;i.copy(W.mapSize);let Q=W.getFrameExtents();i.multiply(Q),r.copy(W.mapSize),(i.x>c||i.y>c)&&(i.x>c&&(r.x=Math.floor(c/Q.x),i.x=r.x*Q.x,W.mapSize.x=r.x),i.y>c&&(r.y=Math.floor(c/Q.y),i.y=r.y*Q.y,W.mapSize.y=r.y));let X=n.state.buffers.depth.getReversed();if(W.camera._reversedDepth=X,W.map===null||N===!0){if(W.map!==null&&(W.map.depthTexture!==null&&(W.map.depthTexture.dispose(),W.map.depthTexture=null),W.map.dispose()),this.type===yr){if(j.isPointLight){Ce("WebGLShadowMap: VSM shadow maps are not supported for PointLights. Use PCF or BasicShadowMap instead.");continue}W.map=new na(i.x,i.y,{format:Sr,type:za,minFilter:en,magFilter:en,generateMipmaps:!1}),W.map.texture.name=j.name+".shadowMap",W.map.depthTexture=new Bi(i.x,i.y,Un),W.map.depthTexture.name=j.name+".shadowMapDepth",W.map.depthTexture.format=ja,W.map.depthTexture.compareFunction=null,W.map.depthTexture.minFilter=vt,W.map.depthTexture.magFilter=vt}else j.isPointLight?(W.map=new Eu(i.x),W.map.depthTexture=new Kl(i.x,Ga)):(W.map=new na(i.x,i.y),W.map.depthTexture=new Bi(i.x,i.y,Ga)),W.map.depthTexture.name=j.name+".shadowMap",W.map.depthTexture.format=ja,this.type===fu?(W.map.depthTexture.compareFunction=X?Og:Fg,W.map.depthTexture.minFilter=en,W.map.depthTexture.magFilter=en):(W.map.depthTexture.compareFunction=null,W.map.depthTexture.minFilter=vt,W.map.depthTexture.magFilter=vt);W.camera.updateProjectionMatrix()}W.map.isWebGLCubeRenderTarget!==!0&&(W.map.width!==i.x||W.map.height!==i.y)&&W.map.setSize(i.x,i.y);let ee=W.map.isWebGLCubeRenderTarget?6:W.getViewportCount();j.isPointLight!==!0&&W.updateMatrices(j,L);let _e=(W.camera.layers.mask&4294967294)!==0?W.camera.layers:L.layers;for(let ve=0;ve<ee;ve++){let je=W.getCamera(ve);if(j.isPointLight){let J=W.camera,ge=W.matrix,Me=j.distance||J.far;Me!==J.far&&(J.far=Me,J.updateProjectionMatrix()),Iu.setFromMatrixPosition(j.matrixWorld),J.position.copy(Iu),Zg.copy(J.position),Zg.add(ID[ve]),J.up.copy(AD[ve]),J.lookAt(Zg),J.updateMatrixWorld(),ge.makeTranslation(-Iu.x,-Iu.y,-Iu.z),Yb.multiplyMatrices(J.projectionMatrix,J.matrixWorldInverse),W._frustum.setFromProjectionMatrix(Yb,J.coordinateSystem,J.reversedDepth)}if(W.map.isWebGLCubeRenderTarget)n.setRenderTarget(W.map,ve),n.clear();else{ve===0&&(n.setRenderTarget(W.map),n.clear());let J=W.getViewport(ve);s.set(r.x*J.x,r.y*J.y,r.x*J.z,r.y*J.w),z.viewport(s)}a=W.getFrustum(ve),M(x,L,je,j,_e,this.type)}W.isPointLightShadow!==!0&&this.type===yr&&v(W,L),W.needsUpdate=!1}g=this.type,m.needsUpdate=!1,n.setRenderTarget(O,C,B)};function v(b,x){let L=e.update(y);h.defines.VSM_SAMPLES!==b.blurSamples&&(h.defines.VSM_SAMPLES=b.blurSamples,f.defines.VSM_SAMPLES=b.blurSamples,h.needsUpdate=!0,f.needsUpdate=!0),b.mapPass===null?b.mapPass=new na(i.x,i.y,{format:Sr,type:za}):(b.mapPass.width!==b.map.width||b.mapPass.height!==b.map.height)&&b.mapPass.setSize(b.map.width,b.map.height),h.uniforms.shadow_pass.value=b.map.depthTexture,h.uniforms.resolution.value.set(b.map.width,b.map.height),h.uniforms.radius.value=b.radius,n.setRenderTarget(b.mapPass),n.clear(),n.renderBufferDirect(x,null,L,h,y,null),f.uniforms.shadow_pass.value=b.mapPass.texture,f.uniforms.resolution.value.set(b.map.width,b.map.height),f.uniforms.radius.value=b.radius,n.setRenderTarget(b.map),n.clear(),n.renderBufferDirect(x,null,L,f,y,null)}function A(b,x,L,O){let C=null,B=L.isPointLight===!0?b.customDistanceMaterial:b.customDepthMaterial;if(B!==void 0)C=B;else if(C=L.isPointLight===!0?l:o,n.localClippingEnabled&&x.clipShadows===!0&&Array.isArray(x.clippingPlanes)&&x.clippingPlanes.length!==0||x.displacementMap&&x.displacementScale!==0||x.alphaMap&&x.alphaTest>0||x.map&&x.alphaTest>0||x.alphaToCoverage===!0){let z=C.uuid,N=x.uuid,V=u[z];V===void 0&&(V={},u[z]=V);let q=V[N];q===void 0&&(q=C.clone(),V[N]=q,x.addEventListener("dispose",w)),C=q}if(C.visible=x.visible,C.wireframe=x.wireframe,O===yr?C.side=x.shadowSide!==null?x.shadowSide:x.side:C.side=x.shadowSide!==null?x.shadowSide:d[x.side],C.alphaMap=x.alphaMap,C.alphaTest=x.alphaToCoverage===!0?.5:x.alphaTest,C.map=x.map,C.clipShadows=x.clipShadows,C.clippingPlanes=x.clippingPlanes,C.clipIntersection=x.clipIntersection,C.displacementMap=x.displacementMap,C.displacementScale=x.displacementScale,C.displacementBias=x.displacementBias,C.wireframeLinewidth=x.wireframeLinewidth,C.linewidth=x.linewidth,L.isPointLight===!0&&C.isMeshDistanceMaterial===!0){let z=n.properties.get(C);z.light=L}return C}function M(b,x,L,O,C,B){if(b.visible===!1)return;if(b.layers.test(C)&&(b.isMesh||b.isLine||b.isPoints)&&(b.castShadow||b.receiveShadow&&B===yr)&&(!b.frustumCulled||b.intersectsFrustum(a))){b.modelViewMatrix.multiplyMatrices(L.matrixWorldInverse,b.matrixWorld);let V=e.update(b),q=b.material;if(Array.isArray(q)){let j=V.groups;for(let W=0,Q=j.length;W<Q;W++){let X=j[W],ee=q[X.materialIndex];if(ee&&ee.visible){let _e=A(b,ee,O,B);b.onBeforeShadow(n,b,x,L,V,_e,X),n.renderBufferDirect(L,null,V,_e,b,X),b.onAfterShadow(n,b,x,L,V,_e,X)}}}else if(q.visible){let j=A(b,q,O,B);b.onBeforeShadow(n,b,x,L,V,j,null),n.renderBufferDirect(L,null,V,j,b,null),b.onAfterShadow(n,b,x,L,V,j,null)}}let N=b.children;for(let V=0,q=N.length;V<q;V++)M(N[V],x,L,O,C,B)}function w(b){b.target.removeEventListener("dispose",w);for(let L in u){let O=u[L],C=b.target.uuid;C in O&&(O[C].dispose(),delete O[C])}}}function CD(n,e){function t(){let T=!1,Y=new Ke,ne=null,re=new Ke(0,0,0,0);return{setMask:function(he){ne!==he&&!T&&(n.colorMask(he,he,he,he),ne=he)},setLocked:function(he){T=he},setClear:function(he,pe,Be,ae,qe){qe===!0&&(he*=ae,pe*=ae,Be*=ae),Y.set(he,pe,Be,ae),re.equals(Y)===!1&&(n.clearColor(he,pe,Be,ae),re.copy(Y))},reset:function(){T=!1,ne=null,re.set(-1,0,0,0)}}}function a(){let T=!1,Y=!1,ne=null,re=null,he=null;return{setReversed:function(pe){if(Y!==pe){let Be=e.get("EXT_clip_control");pe?Be.clipControlEXT(Be.LOWER_LEFT_EXT,Be.ZERO_TO_ONE_EXT):Be.clipControlEXT(Be.LOWER_LEFT_EXT,Be.NEGATIVE_ONE_TO_ONE_EXT),Y=pe;let ae=he;he=null,this.setClear(ae)}},getReversed:function(){return Y},setTest:function(pe){pe?xe(n.DEPTH_TEST):We(n.DEPTH_TEST)},setMask:function(pe){ne!==pe&&!T&&(n.depthMask(pe),ne=pe)},setFunc:function(pe){if(Y&&(pe=Mb[pe]),re!==pe){switch(pe){case Kd:n.depthFunc(n.NEVER);break;case Jd:n.depthFunc(n.ALWAYS);break;case $d:n.depthFunc(n.LESS);break;case ho:n.depthFunc(n.LEQUAL);break;case jd:n.depthFunc(n.EQUAL);break;case Qd:n.depthFunc(n.GEQUAL);break;case ef:n.depthFunc(n.GREATER);break;case tf:n.depthFunc(n.NOTEQUAL);break;default:n.depthFunc(n.LEQUAL)}re=pe}},setLocked:function(pe){T=pe},setClear:function(pe){he!==pe&&(he=pe,Y&&(pe=1-pe),n.clearDepth(pe))},reset:function(){T=!1,ne=null,re=null,he=null,Y=!1}}}function i(){let T=!1,Y=null,ne=null,re=null,he=null,pe=null,Be=null,ae=null,qe=null;return{setTest:function(Ee){T||(Ee?xe(n.STENCIL_TEST):We(n.STENCIL_TEST))},setMask:function(Ee){Y!==Ee&&!T&&(n.stencilMask(Ee),Y=Ee)},setFunc:function(Ee,me,Xe){(ne!==Ee||re!==me||he!==Xe)&&(n.stencilFunc(Ee,me,Xe),ne=Ee,re=me,he=Xe)},setOp:function(Ee,me,Xe){(pe!==Ee||Be!==me||ae!==Xe)&&(n.stencilOp(Ee,me,Xe),pe=Ee,Be=me,ae=Xe)},setLocked:function(Ee){T=Ee},setClear:function(Ee){qe!==Ee&&(n.clearStencil(Ee),qe=Ee)},reset:function(){T=!1,Y=null,ne=null,re=null,he=null,pe=null,Be=null,ae=null,qe=null}}}let r=new t,s=new a,o=new i,l={},u=new WeakMap,c={},d={},h={},f=new WeakMap,p=[],y=null,m=!1,g=null,v=null,A=null,M=null,w=null,b=null,x=null,L=new Re(0,0,0),O=0,C=!1,B=null,z=null,N=null,V=null,q=null,j=n.getParameter(n.MAX_COMBINED_TEXTURE_IMAGE_UNITS),W=!1,Q=0,X=n.getParameter(n.VERSION);X.indexOf("WebGL")!==-1?(Q=parseFloat(/^WebGL (\d)/.exec(X)[1]),W=Q>=1):X.indexOf("OpenGL ES")!==-1&&(Q=parseFloat(/^OpenGL ES (\d)/.exec(X)[1]),W=Q>=2);let ee=null,_e={},ve=n.getParameter(n.SCISSOR_BOX),je=n.getParameter(n.VIEWPORT),J=new Ke().fromArray(ve),ge=new Ke().fromArray(je);function Me(T,Y,ne,re){let he=new Uint8Array(4),pe=n.createTexture();n.bindTexture(T,pe),n.texParameteri(T,n.TEXTURE_MIN_FILTER,n.NEAREST),n.texParameteri(T,n.TEXTURE_MAG_FILTER,n.NEAREST);for(let Be=0;Be<ne;Be++)T===n.TEXTURE_3D||T===n.TEXTURE_2D_ARRAY?n.texImage3D(Y,0,n.RGBA,1,1,re,0,n.RGBA,n.UNSIGNED_BYTE,he):n.texImage2D(Y+Be,0,n.RGBA,1,1,0,n.RGBA,n.UNSIGNED_BYTE,he);return pe}let De={};De[n.TEXTURE_2D]=Me(n.TEXTURE_2D,n.TEXTURE_2D,1),De[n.TEXTURE_CUBE_MAP]=Me(n.TEXTURE_CUBE_MAP,n.TEXTURE_CUBE_MAP_POSITIVE_X,6),De[n.TEXTURE_2D_ARRAY]=Me(n.TEXTURE_2D_ARRAY,n.TEXTURE_2D_ARRAY,1,1),De[n.TEXTURE_3D]=Me(n.TEXTURE_3D,n.TEXTURE_3D,1,1),r.setClear(0,0,0,1),s.setClear(1),o.setClear(0),xe(n.DEPTH_TEST),s.setFunc(ho),wt(!1),Ea(pg),xe(n.CULL_FACE),Nt(cs);function xe(T){c[T]!==!0&&(n.enable(T),c[T]=!0)}function We(T){c[T]!==!1&&(n.disable(T),c[T]=!1)}function Vt(T,Y){return T===n.FRAMEBUFFER?h[n.DRAW_FRAMEBUFFER]===Y&&h[n.READ_FRAMEBUFFER]===Y?!1:(n.bindFramebuffer(n.FRAMEBUFFER,Y),h[n.DRAW_FRAMEBUFFER]=Y,h[n.READ_FRAMEBUFFER]=Y,!0):h[T]===Y?!1:(n.bindFramebuffer(T,Y),h[T]=Y,!0)}function Fe(T){return T===n.FRAMEBUFFER&&(T=n.DRAW_FRAMEBUFFER),h[T]||null}function pt(T,Y){let ne=p,re=!1;if(T){ne=f.get(Y),ne===void 0&&(ne=[],f.set(Y,ne));let he=T.textures;if(ne.length!==he.length||ne[0]!==n.COLOR_ATTACHMENT0){for(let pe=0,Be=he.length;pe<Be;pe++)ne[pe]=n.COLOR_ATTACHMENT0+pe;ne.length=he.length,re=!0}}else ne[0]!==n.BACK&&(ne[0]=n.BACK,re=!0);re&&n.drawBuffers(ne)}function Lt(T){return y!==T?(n.useProgram(T),y=T,!0):!1}let et={[ds]:n.FUNC_ADD,[qv]:n.FUNC_SUBTRACT,[Xv]:n.FUNC_REVERSE_SUBTRACT};et[Yv]=n.MIN,et[Zv]=n.MAX;let cn={[Kv]:n.ZERO,[Jv]:n.ONE,[$v]:n.SRC_COLOR,[yg]:n.SRC_ALPHA,[ab]:n.SRC_ALPHA_SATURATE,[tb]:n.DST_COLOR,[Qv]:n.DST_ALPHA,[jv]:n.ONE_MINUS_SRC_COLOR,[_g]:n.ONE_MINUS_SRC_ALPHA,[nb]:n.ONE_MINUS_DST_COLOR,[eb]:n.ONE_MINUS_DST_ALPHA,[ib]:n.CONSTANT_COLOR,[rb]:n.ONE_MINUS_CONSTANT_COLOR,[sb]:n.CONSTANT_ALPHA,[ob]:n.ONE_MINUS_CONSTANT_ALPHA};function Nt(T,Y,ne,re,he,pe,Be,ae,qe,Ee){if(T===cs){m===!0&&(We(n.BLEND),m=!1);return}if(m===!1&&(xe(n.BLEND),m=!0),T!==Wv){if(T!==g||Ee!==C){if((v!==ds||w!==ds)&&(n.blendEquation(n.FUNC_ADD),v=ds,w=ds),Ee)switch(T){case Ro:n.blendFuncSeparate(n.ONE,n.ONE_MINUS_SRC_ALPHA,n.ONE,n.ONE_MINUS_SRC_ALPHA);break;case mg:n.blendFunc(n.ONE,n.ONE);break;case gg:n.blendFuncSeparate(n.ZERO,n.ONE_MINUS_SRC_COLOR,n.ZERO,n.ONE);break;case xg:n.blendFuncSeparate(n.DST_COLOR,n.ONE_MINUS_SRC_ALPHA,n.ZERO,n.ONE);break;default:Ne("WebGLState: Invalid blending: ",T);break}else switch(T){case Ro:n.blendFuncSeparate(n.SRC_ALPHA,n.ONE_MINUS_SRC_ALPHA,n.ONE,n.ONE_MINUS_SRC_ALPHA);break;case mg:n.blendFuncSeparate(n.SRC_ALPHA,n.ONE,n.ONE,n.ONE);break;case gg:Ne("WebGLState: SubtractiveBlending requires material.premultipliedAlpha = true");break;case xg:Ne("WebGLState: MultiplyBlending requires material.premultipliedAlpha = true");break;default:Ne("WebGLState: Invalid blending: ",T);break}A=null,M=null,b=null,x=null,L.set(0,0,0),O=0,g=T,C=Ee}return}he=he||Y,pe=pe||ne,Be=Be||re,(Y!==v||he!==w)&&(n.blendEquationSeparate(et[Y],et[he]),v=Y,w=he),(ne!==A||re!==M||pe!==b||Be!==x)&&(n.blendFuncSeparate(cn[ne],cn[re],cn[pe],cn[Be]),A=ne,M=re,b=pe,x=Be),(ae.equals(L)===!1||qe!==O)&&(n.blendColor(ae.r,ae.g,ae.b,qe),L.copy(ae),O=qe),g=T,C=!1}function sa(T,Y){T.side===Sa?We(n.CULL_FACE):xe(n.CULL_FACE);let ne=T.side===Bn;Y&&(ne=!ne),wt(ne),T.blending===Ro&&T.transparent===!1?Nt(cs):Nt(T.blending,T.blendEquation,T.blendSrc,T.blendDst,T.blendEquationAlpha,T.blendSrcAlpha,T.blendDstAlpha,T.blendColor,T.blendAlpha,T.premultipliedAlpha),s.setFunc(T.depthFunc),s.setTest(T.depthTest),s.setMask(T.depthWrite),r.setMask(T.colorWrite);let re=T.stencilWrite;o.setTest(re),re&&(o.setMask(T.stencilWriteMask),o.setFunc(T.stencilFunc,T.stencilRef,T.stencilFuncMask),o.setOp(T.stencilFail,T.stencilZFail,T.stencilZPass)),$n(T.polygonOffset,T.polygonOffsetFactor,T.polygonOffsetUnits),T.alphaToCoverage===!0?xe(n.SAMPLE_ALPHA_TO_COVERAGE):We(n.SAMPLE_ALPHA_TO_COVERAGE)}function wt(T){B!==T&&(T?n.frontFace(n.CW):n.frontFace(n.CCW),B=T)}function Ea(T){T!==zv?(xe(n.CULL_FACE),T!==z&&(T===pg?n.cullFace(n.BACK):T===Vv?n.cullFace(n.FRONT):n.cullFace(n.FRONT_AND_BACK))):We(n.CULL_FACE),z=T}function dn(T){T!==N&&(W&&n.lineWidth(T),N=T)}function $n(T,Y,ne){T?(xe(n.POLYGON_OFFSET_FILL),(V!==Y||q!==ne)&&(V=Y,q=ne,s.getReversed()&&(Y=-Y,ne=-ne),n.polygonOffset(Y,ne))):We(n.POLYGON_OFFSET_FILL)}function oa(T){T?xe(n.SCISSOR_TEST):We(n.SCISSOR_TEST)}function la(T){T===void 0&&(T=n.TEXTURE0+j-1),ee!==T&&(n.activeTexture(T),ee=T)}function F(T,Y,ne){ne===void 0&&(ee===null?ne=n.TEXTURE0+j-1:ne=ee);let re=_e[ne];re===void 0&&(re={type:void 0,texture:void 0},_e[ne]=re),(re.type!==T||re.texture!==Y)&&(ee!==ne&&(n.activeTexture(ne),ee=ne),n.bindTexture(T,Y||De[T]),re.type=T,re.texture=Y)}function ua(){let T=_e[ee];T!==void 0&&T.type!==void 0&&(n.bindTexture(T.type,null),T.type=void 0,T.texture=void 0)}function It(){try{n.compressedTexImage2D(...arguments)}catch(T){Ne("WebGLState:",T)}}function At(){try{n.compressedTexImage3D(...arguments)}catch(T){Ne("WebGLState:",T)}}function le(){try{n.texSubImage2D(...arguments)}catch(T){Ne("WebGLState:",T)}}function Zt(){try{n.texSubImage3D(...arguments)}catch(T){Ne("WebGLState:",T)}}function Oe(){try{n.compressedTexSubImage2D(...arguments)}catch(T){Ne("WebGLState:",T)}}function He(){try{n.compressedTexSubImage3D(...arguments)}catch(T){Ne("WebGLState:",T)}}function I(){try{n.texStorage2D(...arguments)}catch(T){Ne("WebGLState:",T)}}function _(){try{n.texStorage3D(...arguments)}catch(T){Ne("WebGLState:",T)}}function U(){try{n.texImage2D(...arguments)}catch(T){Ne("WebGLState:",T)}}function te(){try{n.texImage3D(...arguments)}catch(T){Ne("WebGLState:",T)}}function $(T){return d[T]!==void 0?d[T]:n.getParameter(T)}function se(T,Y){d[T]!==Y&&(n.pixelStorei(T,Y),d[T]=Y)}function ue(T){J.equals(T)===!1&&(n.scissor(T.x,T.y,T.z,T.w),J.copy(T))}function Z(T){ge.equals(T)===!1&&(n.viewport(T.x,T.y,T.z,T.w),ge.copy(T))}function K(T,Y){let ne=u.get(Y);ne===void 0&&(ne=new WeakMap,u.set(Y,ne));let re=ne.get(T);re===void 0&&(re=n.getUniformBlockIndex(Y,T.name),n.uniformBlockBinding(Y,re,re),ne.set(T,re))}function oe(T,Y,ne){let he=u.get(Y).get(T);l[he]!==ne&&(n.bindBufferBase(n.UNIFORM_BUFFER,he,ne),l[he]=ne)}function be(){n.disable(n.BLEND),n.disable(n.CULL_FACE),n.disable(n.DEPTH_TEST),n.disable(n.POLYGON_OFFSET_FILL),n.disable(n.SCISSOR_TEST),n.disable(n.STENCIL_TEST),n.disable(n.SAMPLE_ALPHA_TO_COVERAGE),n.blendEquation(n.FUNC_ADD),n.blendFunc(n.ONE,n.ZERO),n.blendFuncSeparate(n.ONE,n.ZERO,n.ONE,n.ZERO),n.blendColor(0,0,0,0),n.colorMask(!0,!0,!0,!0),n.clearColor(0,0,0,0),n.depthMask(!0),n.depthFunc(n.LESS),s.setReversed(!1),n.clearDepth(1),n.stencilMask(4294967295),n.stencilFunc(n.ALWAYS,0,4294967295),n.stencilOp(n.KEEP,n.KEEP,n.KEEP),n.clearStencil(0),n.cullFace(n.BACK),n.frontFace(n.CCW),n.polygonOffset(0,0),n.activeTexture(n.TEXTURE0),n.bindFramebuffer(n.FRAMEBUFFER,null),n.bindFramebuffer(n.DRAW_FRAMEBUFFER,null),n.bindFramebuffer(n.READ_FRAMEBUFFER,null),n.useProgram(null),n.lineWidth(1),n.scissor(0,0,n.canvas.width,n.canvas.height),n.viewport(0,0,n.canvas.width,n.canvas.height),n.pixelStorei(n.PACK_ALIGNMENT,4),n.pixelStorei(n.UNPACK_ALIGNMENT,4),n.pixelStorei(n.UNPACK_FLIP_Y_WEBGL,!1),n.pixelStorei(n.UNPACK_PREMULTIPLY_ALPHA_WEBGL,!1),n.pixelStorei(n.UNPACK_COLORSPACE_CONVERSION_WEBGL,n.BROWSER_DEFAULT_WEBGL),n.pixelStorei(n.PACK_ROW_LENGTH,0),n.pixelStorei(n.PACK_SKIP_PIXELS,0),n.pixelStorei(n.PACK_SKIP_ROWS,0),n.pixelStorei(n.UNPACK_ROW_LENGTH,0),n.pixelStorei(n.UNPACK_IMAGE_HEIGHT,0),n.pixelStorei(n.UNPACK_SKIP_PIXELS,0),n.pixelStorei(n.UNPACK_SKIP_ROWS,0),n.pixelStorei(n.UNPACK_SKIP_IMAGES,0),c={},d={},ee=null,_e={},h={},l={},f=new WeakMap,p=[],y=null,m=!1,g=null,v=null,A=null,M=null,w=null,b=null,x=null,L=new Re(0,0,0),O=0,C=!1,B=null,z=null,N=null,V=null,q=null,J.set(0,0,n.canvas.width,n.canvas.height),ge.set(0,0,n.canvas.width,n.canvas.height),r.reset(),s.reset(),o.reset()}return{buffers:{color:r,depth:s,stencil:o},enable:xe,disable:We,bindFramebuffer:Vt,getBoundFramebuffer:Fe,drawBuffers:pt,useProgram:Lt,setBlending:Nt,setMaterial:sa,setFlipSided:wt,setCullFace:Ea,setLineWidth:dn,setPolygonOffset:$n,setScissorTest:oa,activeTexture:la,bindTexture:F,unbindTexture:ua,compressedTexImage2D:It,compressedTexImage3D:At,texImage2D:U,texImage3D:te,pixelStorei:se,getParameter:$,updateUBOMapping:K,uniformBlockBinding:oe,texStorage2D:I,texStorage3D:_,texSubImage2D:le,texSubImage3D:Zt,compressedTexSubImage2D:Oe,compressedTexSubImage3D:He,scissor:ue,viewport:Z,reset:be}}function TD(n,e,t,a,i,r,s){let o=e.has("WEBGL_multisampled_render_to_texture")?e.get("WEBGL_multisampled_render_to_texture"):null,l=typeof navigator>"u"?!1:/OculusBrowser/g.test(navigator.userAgent),u=new Ie,c=new WeakMap,d=new Set,h,f=new WeakMap,p=new Set,y=new FinalizationRegistry(I=>p.delete(I)),m=!1;try{m=typeof OffscreenCanvas<"u"&&new OffscreenCanvas(1,1).getContext("2d")!==null}catch{}function g(I,_){return m?new OffscreenCanvas(I,_):go("canvas")}function v(I,_,U){let te=1,$=He(I);if(($.width>U||$.height>U)&&(te=U/Math.max($.width,$.height)),te<1)if(typeof HTMLImageElement<"u"&&I instanceof HTMLImageElement||typeof HTMLCanvasElement<"u"&&I instanceof HTMLCanvasElement||typeof ImageBitmap<"u"&&I instanceof ImageBitmap||typeof VideoFrame<"u"&&I instanceof VideoFrame){let se=Math.floor(te*$.width),ue=Math.floor(te*$.height);h===void 0&&(h=g(se,ue));let Z=_?g(se,ue):h;return Z.width=se,Z.height=ue,Z.getContext("2d").drawImage(I,0,0,se,ue),Ce("WebGLRenderer: Texture has been resized from ("+$.width+"x"+$.height+") to ("+se+"x"+ue+")."),Z}else return"data"in I&&Ce("WebGLRenderer: Image in DataTexture is too big ("+$.width+"x"+$.height+")."),I;return I}function A(I){return I.type===Un&&(e.has("OES_texture_float_linear")===!1||e.has("EXT_color_buffer_float")===!1)?!1:I.generateMipmaps}function M(I){n.generateMipmap(I)}function w(I){return I.isWebGLCubeRenderTarget?n.TEXTURE_CUBE_MAP:I.isWebGL3DRenderTarget?n.TEXTURE_3D:I.isWebGLArrayRenderTarget||I.isCompressedArrayTexture?n.TEXTURE_2D_ARRAY:n.TEXTURE_2D}function b(I,_,U,te,$,se=!1){if(I!==null){if(n[I]!==void 0)return n[I];Ce("WebGLRenderer: Attempt to use non-existing WebGL internal format '"+I+"'")}let ue;te&&(ue=e.get("EXT_texture_norm16"),ue||Ce("WebGLRenderer: Unable to use normalized textures without EXT_texture_norm16 extension"));let Z=_;if(_===n.RED&&(U===n.FLOAT&&(Z=n.R32F),U===n.HALF_FLOAT&&(Z=n.R16F),U===n.UNSIGNED_BYTE&&(Z=n.R8),U===n.UNSIGNED_SHORT&&ue&&(Z=ue.R16_EXT),U===n.SHORT&&ue&&(Z=ue.R16_SNORM_EXT)),_===n.RED_INTEGER&&(U===n.UNSIGNED_BYTE&&(Z=n.R8UI),U===n.UNSIGNED_SHORT&&(Z=n.R16UI),U===n.UNSIGNED_INT&&(Z=n.R32UI),U===n.BYTE&&(Z=n.R8I),U===n.SHORT&&(Z=n.R16I),U===n.INT&&(Z=n.R32I)),_===n.RG&&(U===n.FLOAT&&(Z=n.RG32F),U===n.HALF_FLOAT&&(Z=n.RG16F),U===n.UNSIGNED_BYTE&&(Z=n.RG8),U===n.UNSIGNED_SHORT&&ue&&(Z=ue.RG16_EXT),U===n.SHORT&&ue&&(Z=ue.RG16_SNORM_EXT)),_===n.RG_INTEGER&&(U===n.UNSIGNED_BYTE&&(Z=n.RG8UI),U===n.UNSIGNED_SHORT&&(Z=n.RG16UI),U===n.UNSIGNED_INT&&(Z=n.RG32UI),U===n.BYTE&&(Z=n.RG8I),U===n.SHORT&&(Z=n.RG16I),U===n.INT&&(Z=n.RG32I)),_===n.RGB_INTEGER&&(U===n.UNSIGNED_BYTE&&(Z=n.RGB8UI),U===n.UNSIGNED_SHORT&&(Z=n.RGB16UI),U===n.UNSIGNED_INT&&(Z=n.RGB32UI),U===n.BYTE&&(Z=n.RGB8I),U===n.SHORT&&(Z=n.RGB16I),U===n.INT&&(Z=n.RGB32I)),_===n.RGBA_INTEGER&&(U===n.UNSIGNED_BYTE&&(Z=n.RGBA8UI),U===n.UNSIGNED_SHORT&&(Z=n.RGBA16UI),U===n.UNSIGNED_INT&&(Z=n.RGBA32UI),U===n.BYTE&&(Z=n.RGBA8I),U===n.SHORT&&(Z=n.RGBA16I),U===n.INT&&(Z=n.RGBA32I)),_===n.RGB&&(U===n.UNSIGNED_SHORT&&ue&&(Z=ue.RGB16_EXT),U===n.SHORT&&ue&&(Z=ue.RGB16_SNORM_EXT),U===n.UNSIGNED_INT_5_9_9_9_REV&&(Z=n.RGB9_E5),U===n.UNSIGNED_INT_10F_11F_11F_REV&&(Z=n.R11F_G11F_B10F)),_===n.RGBA){let K=se?kl:Ze.getTransfer($);U===n.FLOAT&&(Z=n.RGBA32F),U===n.HALF_FLOAT&&(Z=n.RGBA16F),U===n.UNSIGNED_BYTE&&(Z=K===ht?n.SRGB8_ALPHA8:n.RGBA8),U===n.UNSIGNED_SHORT&&ue&&(Z=ue.RGBA16_EXT),U===n.SHORT&&ue&&(Z=ue.RGBA16_SNORM_EXT),U===n.UNSIGNED_SHORT_4_4_4_4&&(Z=n.RGBA4),U===n.UNSIGNED_SHORT_5_5_5_1&&(Z=n.RGB5_A1)}return(Z===n.R16F||Z===n.R32F||Z===n.RG16F||Z===n.RG32F||Z===n.RGBA16F||Z===n.RGBA32F)&&e.get("EXT_color_buffer_float"),Z}function x(I,_){let U;return I?_===null||_===Ga||_===fs?U=n.DEPTH24_STENCIL8:_===Un?U=n.DEPTH32F_STENCIL8:_===Do&&(U=n.DEPTH24_STENCIL8,Ce("DepthTexture: 16 bit depth attachment is not supported with stencil. Using 24-bit attachment.")):_===null||_===Ga||_===fs?U=n.DEPTH_COMPONENT24:_===Un?U=n.DEPTH_COMPONENT32F:_===Do&&(U=n.DEPTH_COMPONENT16),U}function L(I,_){return A(I)===!0||I.isFramebufferTexture&&I.minFilter!==vt&&I.minFilter!==en?Math.log2(Math.max(_.width,_.height))+1:I.mipmaps.length>0?I.mipmaps.length:I.isCompressedTexture&&Array.isArray(I.image)?_.mipmaps.length:1}function O(I){let _=new WeakRef(I);a.get(I).__ref=_,p.add(_),y.register(I,_,_)}function C(I){let _=a.get(I).__ref;_!==void 0&&(p.delete(_),y.unregister(_))}function B(I){N(I.target)}function z(I){V(I.target)}function N(I){I.removeEventListener("dispose",B),C(I),j(I),I.isVideoTexture&&c.delete(I),I.isHTMLTexture&&d.delete(I)}function V(I){I.removeEventListener("dispose",z),C(I),Q(I)}function q(){for(let I of p){let _=I.deref();_!==void 0&&(_.isRenderTarget===!0?V(_):N(_))}p.clear(),d.clear()}function j(I){let _=a.get(I);if(_.__webglInit===void 0)return;let U=I.source,te=f.get(U);if(te){let $=te[_.__cacheKey];$.usedTimes--,$.usedTimes===0&&W(I),Object.keys(te).length===0&&f.delete(U)}a.remove(I)}function W(I){let _=a.get(I);n.deleteTexture(_.__webglTexture);let U=I.source,te=f.get(U);delete te[_.__cacheKey],s.memory.textures--}function Q(I){let _=a.get(I);_.__depthDisposeCallback&&_.__depthDisposeCallback();let U=I.depthTexture;if(U&&U.renderTarget===I&&N(U),I.isWebGLCubeRenderTarget)for(let $=0;$<6;$++){if(Array.isArray(_.__webglFramebuffer[$]))for(let se=0;se<_.__webglFramebuffer[$].length;se++)n.deleteFramebuffer(_.__webglFramebuffer[$][se]);else n.deleteFramebuffer(_.__webglFramebuffer[$]);_.__webglDepthbuffer&&n.deleteRenderbuffer(_.__webglDepthbuffer[$])}else{if(Array.isArray(_.__webglFramebuffer))for(let $=0;$<_.__webglFramebuffer.length;$++)n.deleteFramebuffer(_.__webglFramebuffer[$]);else n.deleteFramebuffer(_.__webglFramebuffer);if(_.__webglDepthbuffer&&n.deleteRenderbuffer(_.__webglDepthbuffer),_.__webglMultisampledFramebuffer&&n.deleteFramebuffer(_.__webglMultisampledFramebuffer),_.__webglColorRenderbuffer)for(let $=0;$<_.__webglColorRenderbuffer.length;$++)_.__webglColorRenderbuffer[$]&&n.deleteRenderbuffer(_.__webglColorRenderbuffer[$]);_.__webglDepthRenderbuffer&&n.deleteRenderbuffer(_.__webglDepthRenderbuffer)}let te=I.textures;for(let $=0,se=te.length;$<se;$++){let ue=a.get(te[$]);ue.__webglTexture&&(n.deleteTexture(ue.__webglTexture),s.memory.textures--),a.remove(te[$])}a.remove(I)}let X=0;function ee(){X=0}function _e(){return X}function ve(I){X=I}function je(){let I=X;return I>=i.maxTextures&&Ce("WebGLTextures: Trying to use "+(I+1)+" texture units while this GPU supports only "+i.maxTextures),X+=1,I}function J(I){let _=[];return _.push(I.wrapS),_.push(I.wrapT),_.push(I.wrapR||0),_.push(I.magFilter),_.push(I.minFilter),_.push(I.anisotropy),_.push(I.internalFormat),_.push(I.format),_.push(I.type),_.push(I.generateMipmaps),_.push(I.mipmapsAutoUpdate),_.push(I.premultiplyAlpha),_.push(I.flipY),_.push(I.unpackAlignment),_.push(I.colorSpace),_.join()}function ge(I,_){let U=a.get(I);if(I.isVideoTexture&&Zt(I),I.isRenderTargetTexture===!1&&I.isExternalTexture!==!0&&I.version>0&&U.__version!==I.version){let te=I.image;if(te===null)Ce("WebGLRenderer: Texture marked for update but no image data found.");else if(te.complete===!1)Ce("WebGLRenderer: Texture marked for update but image is incomplete");else{Nt(U,I,_);return}}else I.isExternalTexture&&(U.__webglTexture=I.sourceTexture?I.sourceTexture:null);t.bindTexture(n.TEXTURE_2D,U.__webglTexture,n.TEXTURE0+_)}function Me(I,_){let U=a.get(I);if(I.isRenderTargetTexture===!1&&I.version>0&&U.__version!==I.version){Nt(U,I,_);return}else I.isExternalTexture&&(U.__webglTexture=I.sourceTexture?I.sourceTexture:null);t.bindTexture(n.TEXTURE_2D_ARRAY,U.__webglTexture,n.TEXTURE0+_)}function De(I,_){let U=a.get(I);if(I.isRenderTargetTexture===!1&&I.version>0&&U.__version!==I.version){Nt(U,I,_);return}t.bindTexture(n.TEXTURE_3D,U.__webglTexture,n.TEXTURE0+_)}function xe(I,_){let U=a.get(I);if(I.version>0&&U.__version!==I.version){sa(U,I,_);return}t.bindTexture(n.TEXTURE_CUBE_MAP,U.__webglTexture,n.TEXTURE0+_)}let We={[ur]:n.REPEAT,[pa]:n.CLAMP_TO_EDGE,[po]:n.MIRRORED_REPEAT},Vt={[vt]:n.NEAREST,[Po]:n.NEAREST_MIPMAP_NEAREST,[gu]:n.NEAREST_MIPMAP_LINEAR,[en]:n.LINEAR,[Sf]:n.LINEAR_MIPMAP_NEAREST,[ii]:n.LINEAR_MIPMAP_LINEAR},Fe={[mb]:n.NEVER,[Bg]:n.ALWAYS,[gb]:n.LESS,[Fg]:n.LEQUAL,[xb]:n.EQUAL,[Og]:n.GEQUAL,[yb]:n.GREATER,[_b]:n.NOTEQUAL};function pt(I,_){let U=_.magFilter,te=_.minFilter;if(_.type===Un&&_.format!==ja&&_.format!==ri&&e.has("OES_texture_float_linear")===!1&&((U!==vt||te!==vt&&te!==Po)&&ga("WebGLRenderer: Unable to use linear filtering with floating point textures. OES_texture_float_linear not supported on this device. Falling back to nearest filtering."),U=vt,te=te!==vt&&te!==en&&_.mipmaps.length>0?Po:vt),n.texParameteri(I,n.TEXTURE_WRAP_S,We[_.wrapS]),n.texParameteri(I,n.TEXTURE_WRAP_T,We[_.wrapT]),(I===n.TEXTURE_3D||I===n.TEXTURE_2D_ARRAY)&&n.texParameteri(I,n.TEXTURE_WRAP_R,We[_.wrapR]),n.texParameteri(I,n.TEXTURE_MAG_FILTER,Vt[U]),n.texParameteri(I,n.TEXTURE_MIN_FILTER,Vt[te]),_.compareFunction&&(n.texParameteri(I,n.TEXTURE_COMPARE_MODE,n.COMPARE_REF_TO_TEXTURE),n.texParameteri(I,n.TEXTURE_COMPARE_FUNC,Fe[_.compareFunction])),e.has("EXT_texture_filter_anisotropic")===!0){if(_.magFilter===vt||_.minFilter!==gu&&_.minFilter!==ii||_.type===Un&&e.has("OES_texture_float_linear")===!1)return;if(_.anisotropy>1||a.get(_).__currentAnisotropy){let $=e.get("EXT_texture_filter_anisotropic");n.texParameterf(I,$.TEXTURE_MAX_ANISOTROPY_EXT,Math.min(_.anisotropy,i.getMaxAnisotropy())),a.get(_).__currentAnisotropy=_.anisotropy}}}function Lt(I,_){let U=!1;I.__webglInit===void 0&&(I.__webglInit=!0,_.addEventListener("dispose",B),O(_));let te=_.source,$=f.get(te);$===void 0&&($={},f.set(te,$));let se=J(_);if(se!==I.__cacheKey){$[se]===void 0&&($[se]={texture:n.createTexture(),usedTimes:0},s.memory.textures++,U=!0),$[se].usedTimes++;let ue=$[I.__cacheKey];ue!==void 0&&($[I.__cacheKey].usedTimes--,ue.usedTimes===0&&W(_)),I.__cacheKey=se,I.__webglTexture=$[se].texture}return U}function et(I,_,U){return Math.floor(Math.floor(I/U)/_)}function cn(I,_,U,te){let se=I.updateRanges;if(se.length===0)t.texSubImage2D(n.TEXTURE_2D,0,0,0,_.width,_.height,U,te,_.data);else{se.sort((be,T)=>be.start-T.start);let ue=0;for(let be=1;be<se.length;be++){let T=se[ue],Y=se[be],ne=T.start+T.count,re=et(Y.start,_.width,4),he=et(T.start,_.width,4);Y.start<=ne+1&&re===he&&et(Y.start+Y.count-1,_.width,4)===re?T.count=Math.max(T.count,Y.start+Y.count-T.start):(++ue,se[ue]=Y)}se.length=ue+1;let Z=t.getParameter(n.UNPACK_ROW_LENGTH),K=t.getParameter(n.UNPACK_SKIP_PIXELS),oe=t.getParameter(n.UNPACK_SKIP_ROWS);t.pixelStorei(n.UNPACK_ROW_LENGTH,_.width);for(let be=0,T=se.length;be<T;be++){let Y=se[be],ne=Math.floor(Y.start/4),re=Math.ceil(Y.count/4),he=ne%_.width,pe=Math.floor(ne/_.width),Be=re,ae=1;t.pixelStorei(n.UNPACK_SKIP_PIXELS,he),t.pixelStorei(n.UNPACK_SKIP_ROWS,pe),t.texSubImage2D(n.TEXTURE_2D,0,he,pe,Be,ae,U,te,_.data)}I.clearUpdateRanges(),t.pixelStorei(n.UNPACK_ROW_LENGTH,Z),t.pixelStorei(n.UNPACK_SKIP_PIXELS,K),t.pixelStorei(n.UNPACK_SKIP_ROWS,oe)}}function Nt(I,_,U){let te=n.TEXTURE_2D;(_.isDataArrayTexture||_.isCompressedArrayTexture)&&(te=n.TEXTURE_2D_ARRAY),_.isData3DTexture&&(te=n.TEXTURE_3D);let $=Lt(I,_),se=_.source;t.bindTexture(te,I.__webglTexture,n.TEXTURE0+U);let ue=a.get(se);if(se.version!==ue.__version||$===!0){if(t.activeTexture(n.TEXTURE0+U),(typeof ImageBitmap<"u"&&_.image instanceof ImageBitmap)===!1){let ae=Ze.getPrimaries(Ze.workingColorSpace),qe=_.colorSpace===qi?null:Ze.getPrimaries(_.colorSpace),Ee=_.colorSpace===qi||ae===qe?n.NONE:n.BROWSER_DEFAULT_WEBGL;t.pixelStorei(n.UNPACK_FLIP_Y_WEBGL,_.flipY),t.pixelStorei(n.UNPACK_PREMULTIPLY_ALPHA_WEBGL,_.premultiplyAlpha),t.pixelStorei(n.UNPACK_COLORSPACE_CONVERSION_WEBGL,Ee)}t.pixelStorei(n.UNPACK_ALIGNMENT,_.unpackAlignment);let K=v(_.image,!1,i.maxTextureSize);K=Oe(_,K);let oe=r.convert(_.format,_.colorSpace),be=r.convert(_.type),T=b(_.internalFormat,oe,be,_.normalized,_.colorSpace,_.isVideoTexture);pt(te,_);let Y,ne=_.mipmaps,re=_.isVideoTexture!==!0,he=ue.__version===void 0||$===!0,pe=se.dataReady,Be=L(_,K);if(_.isDepthTexture)T=x(_.format===ri,_.type),he&&(re?t.texStorage2D(n.TEXTURE_2D,1,T,K.width,K.height):t.texImage2D(n.TEXTURE_2D,0,T,K.width,K.height,0,oe,be,null));else if(_.isDataTexture)if(ne.length>0){re&&he&&t.texStorage2D(n.TEXTURE_2D,Be,T,ne[0].width,ne[0].height);for(let ae=0,qe=ne.length;ae<qe;ae++)Y=ne[ae],re?pe&&t.texSubImage2D(n.TEXTURE_2D,ae,0,0,Y.width,Y.height,oe,be,Y.data):t.texImage2D(n.TEXTURE_2D,ae,T,Y.width,Y.height,0,oe,be,Y.data);_.generateMipmaps=!1}else re?(he&&t.texStorage2D(n.TEXTURE_2D,Be,T,K.width,K.height),pe&&cn(_,K,oe,be)):t.texImage2D(n.TEXTURE_2D,0,T,K.width,K.height,0,oe,be,K.data);else if(_.isCompressedTexture)if(_.isCompressedArrayTexture){re&&he&&t.texStorage3D(n.TEXTURE_2D_ARRAY,Be,T,ne[0].width,ne[0].height,K.depth);for(let ae=0,qe=ne.length;ae<qe;ae++)if(Y=ne[ae],_.format!==va)if(oe!==null)if(re){if(pe)if(_.layerUpdates.size>0){let Ee=Xg(Y.width,Y.height,_.format,_.type);for(let me of _.layerUpdates){let Xe=Y.data.subarray(me*Ee/Y.data.BYTES_PER_ELEMENT,(me+1)*Ee/Y.data.BYTES_PER_ELEMENT);t.compressedTexSubImage3D(n.TEXTURE_2D_ARRAY,ae,0,0,me,Y.width,Y.height,1,oe,Xe)}}else t.compressedTexSubImage3D(n.TEXTURE_2D_ARRAY,ae,0,0,0,Y.width,Y.height,K.depth,oe,Y.data)}else t.compressedTexImage3D(n.TEXTURE_2D_ARRAY,ae,T,Y.width,Y.height,K.depth,0,Y.data,0,0);else Ce("WebGLRenderer: Attempt to load unsupported compressed texture format in .uploadTexture()");else re?pe&&t.texSubImage3D(n.TEXTURE_2D_ARRAY,ae,0,0,0,Y.width,Y.height,K.depth,oe,be,Y.data):t.texImage3D(n.TEXTURE_2D_ARRAY,ae,T,Y.width,Y.height,K.depth,0,oe,be,Y.data);_.layerUpdates.size>0&&_.clearLayerUpdates()}else{re&&he&&t.texStorage2D(n.TEXTURE_2D,Be,T,ne[0].width,ne[0].height);for(let ae=0,qe=ne.length;ae<qe;ae++)Y=ne[ae],_.format!==va?oe!==null?re?pe&&t.compressedTexSubImage2D(n.TEXTURE_2D,ae,0,0,Y.width,Y.height,oe,Y.data):t.compressedTexImage2D(n.TEXTURE_2D,ae,T,Y.width,Y.height,0,Y.data):Ce("WebGLRenderer: Attempt to load unsupported compressed texture format in .uploadTexture()"):re?pe&&t.texSubImage2D(n.TEXTURE_2D,ae,0,0,Y.width,Y.height,oe,be,Y.data):t.texImage2D(n.TEXTURE_2D,ae,T,Y.width,Y.height,0,oe,be,Y.data)}else if(_.isDataArrayTexture)if(re){if(he&&t.texStorage3D(n.TEXTURE_2D_ARRAY,Be,T,K.width,K.height,K.depth),pe)if(_.layerUpdates.size>0){let ae=Xg(K.width,K.height,_.format,_.type);for(let qe of _.layerUpdates){let Ee=K.data.subarray(qe*ae/K.data.BYTES_PER_ELEMENT,(qe+1)*ae/K.data.BYTES_PER_ELEMENT);t.texSubImage3D(n.TEXTURE_2D_ARRAY,0,0,0,qe,K.width,K.height,1,oe,be,Ee)}_.clearLayerUpdates()}else t.texSubImage3D(n.TEXTURE_2D_ARRAY,0,0,0,0,K.width,K.height,K.depth,oe,be,K.data)}else t.texImage3D(n.TEXTURE_2D_ARRAY,0,T,K.width,K.height,K.depth,0,oe,be,K.data);else if(_.isData3DTexture)re?(he&&t.texStorage3D(n.TEXTURE_3D,Be,T,K.width,K.height,K.depth),pe&&t.texSubImage3D(n.TEXTURE_3D,0,0,0,0,K.width,K.height,K.depth,oe,be,K.data)):t.texImage3D(n.TEXTURE_3D,0,T,K.width,K.height,K.depth,0,oe,be,K.data);else if(_.isFramebufferTexture){if(he)if(re)t.texStorage2D(n.TEXTURE_2D,Be,T,K.width,K.height);else{let ae=K.width,qe=K.height;for(let Ee=0;Ee<Be;Ee++)t.texImage2D(n.TEXTURE_2D,Ee,T,ae,qe,0,oe,be,null),ae>>=1,qe>>=1}}else if(_.isHTMLTexture){if(typeof n.texElementSubImage2D=="function"){let ae=n.canvas;if(ae.getAttribute("content")!=="drawable"&&ae.setAttribute("content","drawable"),K.hasAttribute("drawable")||K.setAttribute("drawable",""),K.parentNode!==ae){ae.appendChild(K),d.add(_),ae.onpaint=Xe=>{let Ht=Xe.changedElements;for(let Ca of d)Ht.includes(Ca.image)&&(Ca.needsUpdate=!0)},ae.requestPaint();return}let qe;try{qe=ae.getElementImageDefaultSize(K)}catch(Xe){if(Xe.name!=="InvalidStateError")throw Xe;ae.requestPaint();return}let Ee=Math.ceil(qe.width),me=Math.ceil(qe.height);if(Ee===0||me===0)return;(he||I.__width!==Ee||I.__height!==me)&&(t.texImage2D(n.TEXTURE_2D,0,n.RGBA8,Ee,me,0,n.RGBA,n.UNSIGNED_BYTE,null),I.__width=Ee,I.__height=me),n.texElementSubImage2D(n.TEXTURE_2D,0,0,0,K,{width:Ee,height:me}),n.texParameteri(n.TEXTURE_2D,n.TEXTURE_MIN_FILTER,n.LINEAR),n.texParameteri(n.TEXTURE_2D,n.TEXTURE_WRAP_S,n.CLAMP_TO_EDGE),n.texParameteri(n.TEXTURE_2D,n.TEXTURE_WRAP_T,n.CLAMP_TO_EDGE)}}else if(ne.length>0){if(re&&he){let ae=He(ne[0]);t.texStorage2D(n.TEXTURE_2D,Be,T,ae.width,ae.height)}for(let ae=0,qe=ne.length;ae<qe;ae++)Y=ne[ae],re?pe&&t.texSubImage2D(n.TEXTURE_2D,ae,0,0,oe,be,Y):t.texImage2D(n.TEXTURE_2D,ae,T,oe,be,Y);_.generateMipmaps=!1}else if(re){if(he){let ae=He(K);t.texStorage2D(n.TEXTURE_2D,Be,T,ae.width,ae.height)}pe&&t.texSubImage2D(n.TEXTURE_2D,0,0,0,oe,be,K)}else t.texImage2D(n.TEXTURE_2D,0,T,oe,be,K);A(_)&&_.mipmapsAutoUpdate===!0&&M(te),ue.__version=se.version,_.onUpdate&&_.onUpdate(_)}I.__version=_.version}function sa(I,_,U){if(_.image.length!==6)return;let te=Lt(I,_),$=_.source;t.bindTexture(n.TEXTURE_CUBE_MAP,I.__webglTexture,n.TEXTURE0+U);let se=a.get($);if($.version!==se.__version||te===!0){t.activeTexture(n.TEXTURE0+U);let ue=Ze.getPrimaries(Ze.workingColorSpace),Z=_.colorSpace===qi?null:Ze.getPrimaries(_.colorSpace),K=_.colorSpace===qi||ue===Z?n.NONE:n.BROWSER_DEFAULT_WEBGL;t.pixelStorei(n.UNPACK_FLIP_Y_WEBGL,_.flipY),t.pixelStorei(n.UNPACK_PREMULTIPLY_ALPHA_WEBGL,_.premultiplyAlpha),t.pixelStorei(n.UNPACK_ALIGNMENT,_.unpackAlignment),t.pixelStorei(n.UNPACK_COLORSPACE_CONVERSION_WEBGL,K);let oe=_.isCompressedTexture||_.image[0].isCompressedTexture,be=_.image[0]&&_.image[0].isDataTexture,T=[];for(let me=0;me<6;me++)!oe&&!be?T[me]=v(_.image[me],!0,i.maxCubemapSize):T[me]=be?_.image[me].image:_.image[me],T[me]=Oe(_,T[me]);let Y=T[0],ne=r.convert(_.format,_.colorSpace),re=r.convert(_.type),he=b(_.internalFormat,ne,re,_.normalized,_.colorSpace),pe=_.isVideoTexture!==!0,Be=se.__version===void 0||te===!0,ae=$.dataReady,qe=L(_,Y);pt(n.TEXTURE_CUBE_MAP,_);let Ee;if(_.isDepthTexture){if(he=x(_.format===ri,_.type),Be)if(pe)t.texStorage2D(n.TEXTURE_CUBE_MAP,1,he,Y.width,Y.height);else for(let me=0;me<6;me++)t.texImage2D(n.TEXTURE_CUBE_MAP_POSITIVE_X+me,0,he,Y.width,Y.height,0,ne,re,null)}else if(oe){pe&&Be&&t.texStorage2D(n.TEXTURE_CUBE_MAP,qe,he,Y.width,Y.height);for(let me=0;me<6;me++){Ee=T[me].mipmaps;for(let Xe=0;Xe<Ee.length;Xe++){let Ht=Ee[Xe];_.format!==va?ne!==null?pe?ae&&t.compressedTexSubImage2D(n.TEXTURE_CUBE_MAP_POSITIVE_X+me,Xe,0,0,Ht.width,Ht.height,ne,Ht.data):t.compressedTexImage2D(n.TEXTURE_CUBE_MAP_POSITIVE_X+me,Xe,he,Ht.width,Ht.height,0,Ht.data):Ce("WebGLRenderer: Attempt to load unsupported compressed texture format in .setTextureCube()"):pe?ae&&t.texSubImage2D(n.TEXTURE_CUBE_MAP_POSITIVE_X+me,Xe,0,0,Ht.width,Ht.height,ne,re,Ht.data):t.texImage2D(n.TEXTURE_CUBE_MAP_POSITIVE_X+me,Xe,he,Ht.width,Ht.height,0,ne,re,Ht.data)}}}else{if(Ee=_.mipmaps,pe&&Be){Ee.length>0&&qe++;let me=He(T[0]);t.texStorage2D(n.TEXTURE_CUBE_MAP,qe,he,me.width,me.height)}for(let me=0;me<6;me++)if(be){pe?ae&&t.texSubImage2D(n.TEXTURE_CUBE_MAP_POSITIVE_X+me,0,0,0,T[me].width,T[me].height,ne,re,T[me].data):t.texImage2D(n.TEXTURE_CUBE_MAP_POSITIVE_X+me,0,he,T[me].width,T[me].height,0,ne,re,T[me].data);for(let Xe=0;Xe<Ee.length;Xe++){let Ca=Ee[Xe].image[me].image;pe?ae&&t.texSubImage2D(n.TEXTURE_CUBE_MAP_POSITIVE_X+me,Xe+1,0,0,Ca.width,Ca.height,ne,re,Ca.data):t.texImage2D(n.TEXTURE_CUBE_MAP_POSITIVE_X+me,Xe+1,he,Ca.width,Ca.height,0,ne,re,Ca.data)}}else{pe?ae&&t.texSubImage2D(n.TEXTURE_CUBE_MAP_POSITIVE_X+me,0,0,0,ne,re,T[me]):t.texImage2D(n.TEXTURE_CUBE_MAP_POSITIVE_X+me,0,he,ne,re,T[me]);for(let Xe=0;Xe<Ee.length;Xe++){let Ht=Ee[Xe];pe?ae&&t.texSubImage2D(n.TEXTURE_CUBE_MAP_POSITIVE_X+me,Xe+1,0,0,ne,re,Ht.image[me]):t.texImage2D(n.TEXTURE_CUBE_MAP_POSITIVE_X+me,Xe+1,he,ne,re,Ht.image[me])}}}A(_)&&_.mipmapsAutoUpdate===!0&&M(n.TEXTURE_CUBE_MAP),se.__version=$.version,_.onUpdate&&_.onUpdate(_)}I.__version=_.version}function wt(I,_,U,te,$,se){let ue=r.convert(U.format,U.colorSpace),Z=r.convert(U.type),K=b(U.internalFormat,ue,Z,U.normalized,U.colorSpace),oe=a.get(_),be=a.get(U);if(be.__renderTarget=_,!oe.__hasExternalTextures){let T=Math.max(1,_.width>>se),Y=Math.max(1,_.height>>se);$===n.TEXTURE_3D||$===n.TEXTURE_2D_ARRAY?t.texImage3D($,se,K,T,Y,_.depth,0,ue,Z,null):t.texImage2D($,se,K,T,Y,0,ue,Z,null)}t.bindFramebuffer(n.FRAMEBUFFER,I),le(_)?o.framebufferTexture2DMultisampleEXT(n.FRAMEBUFFER,te,$,be.__webglTexture,0,At(_)):($===n.TEXTURE_2D||$>=n.TEXTURE_CUBE_MAP_POSITIVE_X&&$<=n.TEXTURE_CUBE_MAP_NEGATIVE_Z)&&n.framebufferTexture2D(n.FRAMEBUFFER,te,$,be.__webglTexture,se),t.bindFramebuffer(n.FRAMEBUFFER,null)}function Ea(I,_,U){if(n.bindRenderbuffer(n.RENDERBUFFER,I),_.depthBuffer){let te=_.depthTexture,$=te&&te.isDepthTexture?te.type:null,se=x(_.stencilBuffer,$),ue=_.stencilBuffer?n.DEPTH_STENCIL_ATTACHMENT:n.DEPTH_ATTACHMENT;le(_)?o.renderbufferStorageMultisampleEXT(n.RENDERBUFFER,At(_),se,_.width,_.height):U?n.renderbufferStorageMultisample(n.RENDERBUFFER,At(_),se,_.width,_.height):n.renderbufferStorage(n.RENDERBUFFER,se,_.width,_.height),n.framebufferRenderbuffer(n.FRAMEBUFFER,ue,n.RENDERBUFFER,I)}else{let te=_.textures;for(let $=0;$<te.length;$++){let se=te[$],ue=r.convert(se.format,se.colorSpace),Z=r.convert(se.type),K=b(se.internalFormat,ue,Z,se.normalized,se.colorSpace);le(_)?o.renderbufferStorageMultisampleEXT(n.RENDERBUFFER,At(_),K,_.width,_.height):U?n.renderbufferStorageMultisample(n.RENDERBUFFER,At(_),K,_.width,_.height):n.renderbufferStorage(n.RENDERBUFFER,K,_.width,_.height)}}n.bindRenderbuffer(n.RENDERBUFFER,null)}function dn(I,_,U){let te=_.isWebGLCubeRenderTarget===!0;if(t.bindFramebuffer(n.FRAMEBUFFER,I),!(_.depthTexture&&_.depthTexture.isDepthTexture))throw new Error("THREE.WebGLTextures: renderTarget.depthTexture must be an instance of THREE.DepthTexture.");let $=a.get(_.depthTexture);$.__renderTarget=_;let se=te?_.depthTexture.image[0]:_.depthTexture.image;(!$.__webglTexture||se.width!==_.width||se.height!==_.height)&&(se.width=_.width,se.height=_.height,_.depthTexture.needsUpdate=!0),te?xe(_.depthTexture,0):ge(_.depthTexture,0);let ue=$.__webglTexture,Z=At(_),K=te?n.TEXTURE_CUBE_MAP_POSITIVE_X+U:n.TEXTURE_2D,oe=_.depthTexture.format===ri?n.DEPTH_STENCIL_ATTACHMENT:n.DEPTH_ATTACHMENT;if(_.depthTexture.format===ja)le(_)?o.framebufferTexture2DMultisampleEXT(n.FRAMEBUFFER,oe,K,ue,0,Z):n.framebufferTexture2D(n.FRAMEBUFFER,oe,K,ue,0);else if(_.depthTexture.format===ri)le(_)?o.framebufferTexture2DMultisampleEXT(n.FRAMEBUFFER,oe,K,ue,0,Z):n.framebufferTexture2D(n.FRAMEBUFFER,oe,K,ue,0);else throw new Error("THREE.WebGLTextures: Unknown depthTexture format.")}function $n(I){let _=a.get(I),U=I.isWebGLCubeRenderTarget===!0;if(_.__boundDepthTexture!==I.depthTexture){let te=I.depthTexture;if(_.__depthDisposeCallback&&_.__depthDisposeCallback(),te){let $=()=>{delete _.__boundDepthTexture,delete _.__depthDisposeCallback,te.removeEventListener("dispose",$)};te.addEventListener("dispose",$),_.__depthDisposeCallback=$}_.__boundDepthTexture=te}if(I.depthTexture&&!_.__autoAllocateDepthBuffer)if(U)for(let te=0;te<6;te++)dn(_.__webglFramebuffer[te],I,te);else I.texture.mipmaps.length>0?dn(_.__webglFramebuffer[0],I,0):dn(_.__webglFramebuffer,I,0);else if(U){_.__webglDepthbuffer=[];for(let te=0;te<6;te++)if(t.bindFramebuffer(n.FRAMEBUFFER,_.__webglFramebuffer[te]),_.__webglDepthbuffer[te]===void 0)_.__webglDepthbuffer[te]=n.createRenderbuffer(),Ea(_.__webglDepthbuffer[te],I,!1);else{let $=I.stencilBuffer?n.DEPTH_STENCIL_ATTACHMENT:n.DEPTH_ATTACHMENT,se=_.__webglDepthbuffer[te];n.bindRenderbuffer(n.RENDERBUFFER,se),n.framebufferRenderbuffer(n.FRAMEBUFFER,$,n.RENDERBUFFER,se)}}else if(I.texture.mipmaps.length>0?t.bindFramebuffer(n.FRAMEBUFFER,_.__webglFramebuffer[0]):t.bindFramebuffer(n.FRAMEBUFFER,_.__webglFramebuffer),_.__webglDepthbuffer===void 0)_.__webglDepthbuffer=n.createRenderbuffer(),Ea(_.__webglDepthbuffer,I,!1);else{let $=I.stencilBuffer?n.DEPTH_STENCIL_ATTACHMENT:n.DEPTH_ATTACHMENT,se=_.__webglDepthbuffer;n.bindRenderbuffer(n.RENDERBUFFER,se),n.framebufferRenderbuffer(n.FRAMEBUFFER,$,n.RENDERBUFFER,se)}t.bindFramebuffer(n.FRAMEBUFFER,null)}function oa(I,_,U){let te=a.get(I);_!==void 0&&wt(te.__webglFramebuffer,I,I.texture,n.COLOR_ATTACHMENT0,n.TEXTURE_2D,0),U!==void 0&&$n(I)}function la(I){let _=I.texture,U=a.get(I),te=a.get(_);I.addEventListener("dispose",z),O(I);let $=I.textures,se=I.isWebGLCubeRenderTarget===!0,ue=$.length>1;if(ue||(te.__webglTexture===void 0&&(te.__webglTexture=n.createTexture()),te.__version=_.version,s.memory.textures++),se){U.__webglFramebuffer=[];for(let Z=0;Z<6;Z++)if(_.mipmaps.length>0){U.__webglFramebuffer[Z]=[];for(let K=0;K<_.mipmaps.length;K++)U.__webglFramebuffer[Z][K]=n.createFramebuffer()}else U.__webglFramebuffer[Z]=n.createFramebuffer()}else{if(_.mipmaps.length>0){U.__webglFramebuffer=[];for(let Z=0;Z<_.mipmaps.length;Z++)U.__webglFramebuffer[Z]=n.createFramebuffer()}else U.__webglFramebuffer=n.createFramebuffer();if(ue)for(let Z=0,K=$.length;Z<K;Z++){let oe=a.get($[Z]);oe.__webglTexture===void 0&&(oe.__webglTexture=n.createTexture(),s.memory.textures++)}if(I.samples>0&&le(I)===!1){U.__webglMultisampledFramebuffer=n.createFramebuffer(),U.__webglColorRenderbuffer=[],t.bindFramebuffer(n.FRAMEBUFFER,U.__webglMultisampledFramebuffer);for(let Z=0;Z<$.length;Z++){let K=$[Z];U.__webglColorRenderbuffer[Z]=n.createRenderbuffer(),n.bindRenderbuffer(n.RENDERBUFFER,U.__webglColorRenderbuffer[Z]);let oe=r.convert(K.format,K.colorSpace),be=r.convert(K.type),T=b(K.internalFormat,oe,be,K.normalized,K.colorSpace,I.isXRRenderTarget===!0),Y=At(I);n.renderbufferStorageMultisample(n.RENDERBUFFER,Y,T,I.width,I.height),n.framebufferRenderbuffer(n.FRAMEBUFFER,n.COLOR_ATTACHMENT0+Z,n.RENDERBUFFER,U.__webglColorRenderbuffer[Z])}n.bindRenderbuffer(n.RENDERBUFFER,null),I.depthBuffer&&(U.__webglDepthRenderbuffer=n.createRenderbuffer(),Ea(U.__webglDepthRenderbuffer,I,!0)),t.bindFramebuffer(n.FRAMEBUFFER,null)}}if(se){t.bindTexture(n.TEXTURE_CUBE_MAP,te.__webglTexture),pt(n.TEXTURE_CUBE_MAP,_);for(let Z=0;Z<6;Z++)if(_.mipmaps.length>0)for(let K=0;K<_.mipmaps.length;K++)wt(U.__webglFramebuffer[Z][K],I,_,n.COLOR_ATTACHMENT0,n.TEXTURE_CUBE_MAP_POSITIVE_X+Z,K);else wt(U.__webglFramebuffer[Z],I,_,n.COLOR_ATTACHMENT0,n.TEXTURE_CUBE_MAP_POSITIVE_X+Z,0);A(_)?M(n.TEXTURE_CUBE_MAP):_.mipmaps.length>0&&n.texParameteri(n.TEXTURE_CUBE_MAP,n.TEXTURE_MAX_LEVEL,_.mipmaps.length-1),t.unbindTexture()}else if(ue){for(let Z=0,K=$.length;Z<K;Z++){let oe=$[Z],be=a.get(oe),T=n.TEXTURE_2D;(I.isWebGL3DRenderTarget||I.isWebGLArrayRenderTarget)&&(T=I.isWebGL3DRenderTarget?n.TEXTURE_3D:n.TEXTURE_2D_ARRAY),t.bindTexture(T,be.__webglTexture),pt(T,oe),wt(U.__webglFramebuffer,I,oe,n.COLOR_ATTACHMENT0+Z,T,0),A(oe)&&M(T)}t.unbindTexture()}else{let Z=n.TEXTURE_2D;if((I.isWebGL3DRenderTarget||I.isWebGLArrayRenderTarget)&&(Z=I.isWebGL3DRenderTarget?n.TEXTURE_3D:n.TEXTURE_2D_ARRAY),t.bindTexture(Z,te.__webglTexture),pt(Z,_),_.mipmaps.length>0)for(let K=0;K<_.mipmaps.length;K++)wt(U.__webglFramebuffer[K],I,_,n.COLOR_ATTACHMENT0,Z,K);else wt(U.__webglFramebuffer,I,_,n.COLOR_ATTACHMENT0,Z,0);A(_)?M(Z):_.mipmaps.length>0&&n.texParameteri(Z,n.TEXTURE_MAX_LEVEL,_.mipmaps.length-1),t.unbindTexture()}I.depthBuffer&&$n(I)}function F(I){let _=I.textures;for(let U=0,te=_.length;U<te;U++){let $=_[U];if(A($)&&$.mipmapsAutoUpdate===!0){let se=w(I),ue=a.get($).__webglTexture;t.bindTexture(se,ue),M(se),t.unbindTexture()}}}let ua=[];function It(I){if(I.samples>0){if(le(I)===!1){let _=I.textures,U=I.width,te=I.height,$=n.COLOR_BUFFER_BIT,se=I.stencilBuffer?n.DEPTH_STENCIL_ATTACHMENT:n.DEPTH_ATTACHMENT,ue=a.get(I),Z=_.length>1;if(Z)for(let oe=0;oe<_.length;oe++)t.bindFramebuffer(n.FRAMEBUFFER,ue.__webglMultisampledFramebuffer),n.framebufferRenderbuffer(n.FRAMEBUFFER,n.COLOR_ATTACHMENT0+oe,n.RENDERBUFFER,null),t.bindFramebuffer(n.FRAMEBUFFER,ue.__webglFramebuffer),n.framebufferTexture2D(n.DRAW_FRAMEBUFFER,n.COLOR_ATTACHMENT0+oe,n.TEXTURE_2D,null,0);t.bindFramebuffer(n.READ_FRAMEBUFFER,ue.__webglMultisampledFramebuffer),I.texture.mipmaps.length>0?t.bindFramebuffer(n.DRAW_FRAMEBUFFER,ue.__webglFramebuffer[0]):t.bindFramebuffer(n.DRAW_FRAMEBUFFER,ue.__webglFramebuffer);for(let oe=0;oe<_.length;oe++){if(I.resolveDepthBuffer&&(I.depthBuffer&&($|=n.DEPTH_BUFFER_BIT),I.stencilBuffer&&I.resolveStencilBuffer&&($|=n.STENCIL_BUFFER_BIT)),Z){n.framebufferRenderbuffer(n.READ_FRAMEBUFFER,n.COLOR_ATTACHMENT0,n.RENDERBUFFER,ue.__webglColorRenderbuffer[oe]);let be=a.get(_[oe]).__webglTexture;n.framebufferTexture2D(n.DRAW_FRAMEBUFFER,n.COLOR_ATTACHMENT0,n.TEXTURE_2D,be,0)}n.blitFramebuffer(0,0,U,te,0,0,U,te,$,n.NEAREST),l===!0&&(ua.length=0,ua.push(n.COLOR_ATTACHMENT0+oe),I.depthBuffer&&I.storeMultisampledDepthBuffer===!1&&ua.push(se),n.invalidateFramebuffer(n.READ_FRAMEBUFFER,ua))}if(t.bindFramebuffer(n.READ_FRAMEBUFFER,null),t.bindFramebuffer(n.DRAW_FRAMEBUFFER,null),Z)for(let oe=0;oe<_.length;oe++){t.bindFramebuffer(n.FRAMEBUFFER,ue.__webglMultisampledFramebuffer),n.framebufferRenderbuffer(n.FRAMEBUFFER,n.COLOR_ATTACHMENT0+oe,n.RENDERBUFFER,ue.__webglColorRenderbuffer[oe]);let be=a.get(_[oe]).__webglTexture;t.bindFramebuffer(n.FRAMEBUFFER,ue.__webglFramebuffer),n.framebufferTexture2D(n.DRAW_FRAMEBUFFER,n.COLOR_ATTACHMENT0+oe,n.TEXTURE_2D,be,0)}t.bindFramebuffer(n.DRAW_FRAMEBUFFER,ue.__webglMultisampledFramebuffer)}else if(I.depthBuffer&&I.storeMultisampledDepthBuffer===!1&&l){let _=I.stencilBuffer?n.DEPTH_STENCIL_ATTACHMENT:n.DEPTH_ATTACHMENT;n.invalidateFramebuffer(n.DRAW_FRAMEBUFFER,[_])}}}function At(I){return Math.min(i.maxSamples,I.samples)}function le(I){let _=a.get(I);return I.samples>0&&e.has("WEBGL_multisampled_render_to_texture")===!0&&_.__useRenderToTexture!==!1}function Zt(I){let _=s.render.frame;c.get(I)!==_&&(c.set(I,_),I.update())}function Oe(I,_){let U=I.colorSpace,te=I.format,$=I.type;return I.isCompressedTexture===!0||I.isVideoTexture===!0||U!==Nn&&U!==qi&&(Ze.getTransfer(U)===ht?(te!==va||$!==Yn)&&Ce("WebGLTextures: sRGB encoded textures have to use RGBAFormat and UnsignedByteType."):Ne("WebGLTextures: Unsupported texture color space:",U)),_}function He(I){return typeof HTMLImageElement<"u"&&I instanceof HTMLImageElement?(u.width=I.naturalWidth||I.width,u.height=I.naturalHeight||I.height):typeof VideoFrame<"u"&&I instanceof VideoFrame?(u.width=I.displayWidth,u.height=I.displayHeight):(u.width=I.width,u.height=I.height),u}this.allocateTextureUnit=je,this.resetTextureUnits=ee,this.getTextureUnits=_e,this.setTextureUnits=ve,this.setTexture2D=ge,this.setTexture2DArray=Me,this.setTexture3D=De,this.setTextureCube=xe,this.rebindTextures=oa,this.setupRenderTarget=la,this.updateRenderTargetMipmap=F,this.updateMultisampleRenderTarget=It,this.setupDepthRenderbuffer=$n,this.setupFrameBufferTexture=wt,this.useMultisampledRTT=le,this.dispose=q}function RD(n,e){function t(a,i=qi){let r,s=Ze.getTransfer(i);if(a===Yn)return n.UNSIGNED_BYTE;if(a===bf)return n.UNSIGNED_SHORT_4_4_4_4;if(a===Mf)return n.UNSIGNED_SHORT_5_5_5_1;if(a===Tg)return n.UNSIGNED_INT_5_9_9_9_REV;if(a===Rg)return n.UNSIGNED_INT_10F_11F_11F_REV;if(a===Eg)return n.BYTE;if(a===Cg)return n.SHORT;if(a===Do)return n.UNSIGNED_SHORT;if(a===vf)return n.INT;if(a===Ga)return n.UNSIGNED_INT;if(a===Un)return n.FLOAT;if(a===za)return n.HALF_FLOAT;if(a===Pg)return n.ALPHA;if(a===Dg)return n.RGB;if(a===va)return n.RGBA;if(a===ja)return n.DEPTH_COMPONENT;if(a===ri)return n.DEPTH_STENCIL;if(a===Lf)return n.RED;if(a===wf)return n.RED_INTEGER;if(a===Sr)return n.RG;if(a===If)return n.RG_INTEGER;if(a===Af)return n.RGBA_INTEGER;if(a===xu||a===yu||a===_u||a===Su)if(s===ht)if(r=e.get("WEBGL_compressed_texture_s3tc_srgb"),r!==null){if(a===xu)return r.COMPRESSED_SRGB_S3TC_DXT1_EXT;if(a===yu)return r.COMPRESSED_SRGB_ALPHA_S3TC_DXT1_EXT;if(a===_u)return r.COMPRESSED_SRGB_ALPHA_S3TC_DXT3_EXT;if(a===Su)return r.COMPRESSED_SRGB_ALPHA_S3TC_DXT5_EXT}else return null;else if(r=e.get("WEBGL_compressed_texture_s3tc"),r!==null){if(a===xu)return r.COMPRESSED_RGB_S3TC_DXT1_EXT;if(a===yu)return r.COMPRESSED_RGBA_S3TC_DXT1_EXT;if(a===_u)return r.COMPRESSED_RGBA_S3TC_DXT3_EXT;if(a===Su)return r.COMPRESSED_RGBA_S3TC_DXT5_EXT}else return null;if(a===Ef||a===Cf||a===Tf||a===Rf)if(r=e.get("WEBGL_compressed_texture_pvrtc"),r!==null){if(a===Ef)return r.COMPRESSED_RGB_PVRTC_4BPPV1_IMG;if(a===Cf)return r.COMPRESSED_RGB_PVRTC_2BPPV1_IMG;if(a===Tf)return r.COMPRESSED_RGBA_PVRTC_4BPPV1_IMG;if(a===Rf)return r.COMPRESSED_RGBA_PVRTC_2BPPV1_IMG}else return null;if(a===Pf||a===Df||a===Nf||a===Ff||a===Of||a===vu||a===Bf)if(r=e.get("WEBGL_compressed_texture_etc"),r!==null){if(a===Pf||a===Df)return s===ht?r.COMPRESSED_SRGB8_ETC2:r.COMPRESSED_RGB8_ETC2;if(a===Nf)return s===ht?r.COMPRESSED_SRGB8_ALPHA8_ETC2_EAC:r.COMPRESSED_RGBA8_ETC2_EAC;if(a===Ff)return r.COMPRESSED_R11_EAC;if(a===Of)return r.COMPRESSED_SIGNED_R11_EAC;if(a===vu)return r.COMPRESSED_RG11_EAC;if(a===Bf)return r.COMPRESSED_SIGNED_RG11_EAC}else return null;if(a===Uf||a===kf||a===Gf||a===zf||a===Vf||a===Hf||a===Wf||a===qf||a===Xf||a===Yf||a===Zf||a===Kf||a===Jf||a===$f)if(r=e.get("WEBGL_compressed_texture_astc"),r!==null){if(a===Uf)return s===ht?r.COMPRESSED_SRGB8_ALPHA8_ASTC_4x4_KHR:r.COMPRESSED_RGBA_ASTC_4x4_KHR;if(a===kf)return s===ht?r.COMPRESSED_SRGB8_ALPHA8_ASTC_5x4_KHR:r.COMPRESSED_RGBA_ASTC_5x4_KHR;if(a===Gf)return s===ht?r.COMPRESSED_SRGB8_ALPHA8_ASTC_5x5_KHR:r.COMPRESSED_RGBA_ASTC_5x5_KHR;if(a===zf)return s===ht?r.COMPRESSED_SRGB8_ALPHA8_ASTC_6x5_KHR:r.COMPRESSED_RGBA_ASTC_6x5_KHR;if(a===Vf)return s===ht?r.COMPRESSED_SRGB8_ALPHA8_ASTC_6x6_KHR:r.COMPRESSED_RGBA_ASTC_6x6_KHR;if(a===Hf)return s===ht?r.COMPRESSED_SRGB8_ALPHA8_ASTC_8x5_KHR:r.COMPRESSED_RGBA_ASTC_8x5_KHR;if(a===Wf)return s===ht?r.COMPRESSED_SRGB8_ALPHA8_ASTC_8x6_KHR:r.COMPRESSED_RGBA_ASTC_8x6_KHR;if(a===qf)return s===ht?r.COMPRESSED_SRGB8_ALPHA8_ASTC_8x8_KHR:r.COMPRESSED_RGBA_ASTC_8x8_KHR;if(a===Xf)return s===ht?r.COMPRESSED_SRGB8_ALPHA8_ASTC_10x5_KHR:r.COMPRESSED_RGBA_ASTC_10x5_KHR;if(a===Yf)return s===ht?r.COMPRESSED_SRGB8_ALPHA8_ASTC_10x6_KHR:r.COMPRESSED_RGBA_ASTC_10x6_KHR;if(a===Zf)return s===ht?r.COMPRESSED_SRGB8_ALPHA8_ASTC_10x8_KHR:r.COMPRESSED_RGBA_ASTC_10x8_KHR;if(a===Kf)return s===ht?r.COMPRESSED_SRGB8_ALPHA8_ASTC_10x10_KHR:r.COMPRESSED_RGBA_ASTC_10x10_KHR;if(a===Jf)return s===ht?r.COMPRESSED_SRGB8_ALPHA8_ASTC_12x10_KHR:r.COMPRESSED_RGBA_ASTC_12x10_KHR;if(a===$f)return s===ht?r.COMPRESSED_SRGB8_ALPHA8_ASTC_12x12_KHR:r.COMPRESSED_RGBA_ASTC_12x12_KHR}else return null;if(a===jf||a===Qf||a===eh)if(r=e.get("EXT_texture_compression_bptc"),r!==null){if(a===jf)return s===ht?r.COMPRESSED_SRGB_ALPHA_BPTC_UNORM_EXT:r.COMPRESSED_RGBA_BPTC_UNORM_EXT;if(a===Qf)return r.COMPRESSED_RGB_BPTC_SIGNED_FLOAT_EXT;if(a===eh)return r.COMPRESSED_RGB_BPTC_UNSIGNED_FLOAT_EXT}else return null;if(a===th||a===nh||a===bu||a===ah)if(r=e.get("EXT_texture_compression_rgtc"),r!==null){if(a===th)return r.COMPRESSED_RED_RGTC1_EXT;if(a===nh)return r.COMPRESSED_SIGNED_RED_RGTC1_EXT;if(a===bu)return r.COMPRESSED_RED_GREEN_RGTC2_EXT;if(a===ah)return r.COMPRESSED_SIGNED_RED_GREEN_RGTC2_EXT}else return null;return a===fs?n.UNSIGNED_INT_24_8:n[a]!==void 0?n[a]:null}return{convert:t}}var PD=`
void main() {

	gl_Position = vec4( position, 1.0 );

}`,DD=`
uniform sampler2DArray depthColor;
uniform float depthWidth;
uniform float depthHeight;

void main() {

	vec2 coord = vec2( gl_FragCoord.x / depthWidth, gl_FragCoord.y / depthHeight );

	if ( coord.x >= 1.0 ) {

		gl_FragDepth = texture( depthColor, vec3( coord.x - 1.0, coord.y, 1 ) ).r;

	} else {

		gl_FragDepth = texture( depthColor, vec3( coord.x, coord.y, 0 ) ).r;

	}

}`,nx=class{constructor(){this.texture=null,this.mesh=null,this.depthNear=0,this.depthFar=0}init(e,t){if(this.texture===null){let a=new Jl(e.texture);(e.depthNear!==t.depthNear||e.depthFar!==t.depthFar)&&(this.depthNear=e.depthNear,this.depthFar=e.depthFar),this.texture=a}}getMesh(e){if(this.texture!==null&&this.mesh===null){let t=e.cameras[0].viewport,a=new _a({vertexShader:PD,fragmentShader:DD,uniforms:{depthColor:{value:this.texture},depthWidth:{value:t.z},depthHeight:{value:t.w}}});this.mesh=new Pt(new os(20,20),a)}return this.mesh}reset(){this.texture=null,this.mesh=null}getDepthTexture(){return this.texture}},ax=class extends ka{constructor(e,t){super();let a=this,i=null,r=1,s=null,o="local-floor",l=1,u=null,c=null,d=null,h=null,f=null,p=null,y=typeof XRWebGLBinding<"u",m=new nx,g={},v=t.getContextAttributes(),A=null,M=null,w=[],b=[],x=new Ie,L=null,O=null,C=new Qt;C.viewport=new Ke;let B=new Qt;B.viewport=new Ke;let z=[C,B],N=new _f,V=null,q=null;this.cameraAutoUpdate=!0,this.enabled=!1,this.isPresenting=!1,this.getController=function(J){let ge=w[J];return ge===void 0&&(ge=new So,w[J]=ge),ge.getTargetRaySpace()},this.getControllerGrip=function(J){let ge=w[J];return ge===void 0&&(ge=new So,w[J]=ge),ge.getGripSpace()},this.getHand=function(J){let ge=w[J];return ge===void 0&&(ge=new So,w[J]=ge),ge.getHandSpace()};function j(J){let ge=b.indexOf(J.inputSource);if(ge===-1)return;let Me=w[ge];Me!==void 0&&(Me.update(J.inputSource,J.frame,u||s),Me.dispatchEvent({type:J.type,data:J.inputSource}))}function W(){i.removeEventListener("select",j),i.removeEventListener("selectstart",j),i.removeEventListener("selectend",j),i.removeEventListener("squeeze",j),i.removeEventListener("squeezestart",j),i.removeEventListener("squeezeend",j),i.removeEventListener("end",W),i.removeEventListener("inputsourceschange",Q);for(let J=0;J<w.length;J++){let ge=b[J];ge!==null&&(b[J]=null,w[J].disconnect(ge))}V=null,q=null,m.reset();for(let J in g)delete g[J];if(e.setRenderTarget(A),f=null,h=null,d=null,i=null,M=null,je.stop(),a.isPresenting=!1,e.setPixelRatio(L),e.setSize(x.width,x.height,!1),O!==null){let J=O.camera;J.fov=O.fov,J.zoom=O.zoom,J.updateProjectionMatrix(),O=null}a.dispatchEvent({type:"sessionend"})}this.setFramebufferScaleFactor=function(J){r=J,a.isPresenting===!0&&Ce("WebXRManager: Cannot change framebuffer scale while presenting.")},this.setReferenceSpaceType=function(J){o=J,a.isPresenting===!0&&Ce("WebXRManager: Cannot change reference space type while presenting.")},this.getReferenceSpace=function(){return u||s},this.setReferenceSpace=function(J){u=J},this.getBaseLayer=function(){return h!==null?h:f},this.getBinding=function(){return d===null&&y&&(d=new XRWebGLBinding(i,t)),d},this.getFrame=function(){return p},this.getSession=function(){return i},this.setSession=async function(J){if(i=J,i!==null){if(A=e.getRenderTarget(),i.addEventListener("select",j),i.addEventListener("selectstart",j),i.addEventListener("selectend",j),i.addEventListener("squeeze",j),i.addEventListener("squeezestart",j),i.addEventListener("squeezeend",j),i.addEventListener("end",W),i.addEventListener("inputsourceschange",Q),v.xrCompatible!==!0&&await t.makeXRCompatible(),L=e.getPixelRatio(),e.getSize(x),y&&"createProjectionLayer"in XRWebGLBinding.prototype){let Me=null,De=null,xe=null;v.depth&&(xe=v.stencil?t.DEPTH24_STENCIL8:t.DEPTH_COMPONENT24,Me=v.stencil?ri:ja,De=v.stencil?fs:Ga);let We={colorFormat:t.RGBA8,depthFormat:xe,scaleFactor:r};d=this.getBinding(),h=d.createProjectionLayer(We),i.updateRenderState({layers:[h]}),e.setPixelRatio(1),e.setSize(h.textureWidth,h.textureHeight,!1),M=new na(h.textureWidth,h.textureHeight,{format:va,type:Yn,depthTexture:new Bi(h.textureWidth,h.textureHeight,De,void 0,void 0,void 0,void 0,void 0,void 0,Me),stencilBuffer:v.stencil,colorSpace:e.outputColorSpace,samples:v.antialias?4:0,resolveDepthBuffer:h.ignoreDepthValues===!1,resolveStencilBuffer:h.ignoreDepthValues===!1,storeMultisampledDepthBuffer:h.ignoreDepthValues===!1,storeMultisampledStencilBuffer:h.ignoreDepthValues===!1})}else{let Me={antialias:v.antialias,alpha:!0,depth:v.depth,stencil:v.stencil,framebufferScaleFactor:r};f=new XRWebGLLayer(i,t,Me),i.updateRenderState({baseLayer:f}),e.setPixelRatio(1),e.setSize(f.framebufferWidth,f.framebufferHeight,!1),M=new na(f.framebufferWidth,f.framebufferHeight,{format:va,type:Yn,colorSpace:e.outputColorSpace,stencilBuffer:v.stencil,resolveDepthBuffer:f.ignoreDepthValues===!1,resolveStencilBuffer:f.ignoreDepthValues===!1,storeMultisampledDepthBuffer:f.ignoreDepthValues===!1,storeMultisampledStencilBuffer:f.ignoreDepthValues===!1})}M.isXRRenderTarget=!0,this.setFoveation(l),u=null,s=await i.requestReferenceSpace(o),je.setContext(i),je.start(),a.isPresenting=!0,a.dispatchEvent({type:"sessionstart"})}},this.getEnvironmentBlendMode=function(){if(i!==null)return i.environmentBlendMode},this.getDepthTexture=function(){return m.getDepthTexture()};function Q(J){for(let ge=0;ge<J.removed.length;ge++){let Me=J.removed[ge],De=b.indexOf(Me);De>=0&&(b[De]=null,w[De].disconnect(Me))}for(let ge=0;ge<J.added.length;ge++){let Me=J.added[ge],De=b.indexOf(Me);if(De===-1){for(let We=0;We<w.length;We++)if(We>=b.length){b.push(Me),De=We;break}else if(b[We]===null){b[We]=Me,De=We;break}if(De===-1)break}let xe=w[De];xe&&xe.connect(Me)}}function X(J,ge){ge===null?J.matrixWorld.copy(J.matrix):J.matrixWorld.multiplyMatrices(ge.matrixWorld,J.matrix),J.matrixWorldInverse.copy(J.matrixWorld).invert()}this.updateCamera=function(J){if(i===null)return;let ge=J.near,Me=J.far;m.texture!==null&&(m.depthNear>0&&(ge=m.depthNear),m.depthFar>0&&(Me=m.depthFar)),N.near=B.near=C.near=ge,N.far=B.far=C.far=Me,(V!==N.near||q!==N.far)&&(i.updateRenderState({depthNear:N.near,depthFar:N.far}),V=N.near,q=N.far),N.layers.mask=J.layers.mask|6,C.layers.mask=N.layers.mask&-5,B.layers.mask=N.layers.mask&-3;let De=J.parent,xe=N.cameras;X(N,De);for(let We=0;We<xe.length;We++)X(xe[We],De);N.projectionMatrix.copy(C.projectionMatrix),N.projectionMatrixInverse.copy(C.projectionMatrixInverse),O===null&&J.isPerspectiveCamera&&(O={camera:J,fov:J.fov,zoom:J.zoom}),ee(J,N,De)};function ee(J,ge,Me){Me===null?J.matrix.copy(ge.matrixWorld):(J.matrix.copy(Me.matrixWorld),J.matrix.invert(),J.matrix.multiply(ge.matrixWorld)),J.matrix.decompose(J.position,J.quaternion,J.scale),J.updateMatrixWorld(!0),J.projectionMatrix.copy(ge.projectionMatrix),J.projectionMatrixInverse.copy(ge.projectionMatrixInverse),J.isPerspectiveCamera&&(J.fov=as*2*Math.atan(1/J.projectionMatrix.elements[5]),J.zoom=1)}this.getCamera=function(){return N},this.getFoveation=function(){if(!(h===null&&f===null))return l},this.setFoveation=function(J){l=J,h!==null&&(h.fixedFoveation=J),f!==null&&f.fixedFoveation!==void 0&&(f.fixedFoveation=J)},this.hasDepthSensing=function(){return m.texture!==null},this.getDepthSensingMesh=function(){return m.getMesh(N)},this.getCameraTexture=function(J){return g[J]};let _e=null;function ve(J,ge){if(c=ge.getViewerPose(u||s),p=ge,c!==null){let Me=c.views;f!==null&&(e.setRenderTargetFramebuffer(M,f.framebuffer),e.setRenderTarget(M));let De=!1;Me.length!==N.cameras.length&&(N.cameras.length=0,De=!0);for(let Fe=0;Fe<Me.length;Fe++){let pt=Me[Fe],Lt=null;if(f!==null)Lt=f.getViewport(pt);else{let cn=d.getViewSubImage(h,pt);Lt=cn.viewport,Fe===0&&(e.setRenderTargetTextures(M,cn.colorTexture,cn.depthStencilTexture),e.setRenderTarget(M))}let et=z[Fe];et===void 0&&(et=new Qt,et.layers.enable(Fe),et.viewport=new Ke,z[Fe]=et),et.matrix.fromArray(pt.transform.matrix),et.matrix.decompose(et.position,et.quaternion,et.scale),et.projectionMatrix.fromArray(pt.projectionMatrix),et.projectionMatrixInverse.copy(et.projectionMatrix).invert(),et.viewport.set(Lt.x,Lt.y,Lt.width,Lt.height),Fe===0&&(N.matrix.copy(et.matrix),N.matrix.decompose(N.position,N.quaternion,N.scale)),De===!0&&N.cameras.push(et)}let xe=i.enabledFeatures;if(xe&&xe.includes("depth-sensing")&&i.depthUsage=="gpu-optimized"&&y){d=a.getBinding();let Fe=d.getDepthInformation(Me[0]);Fe&&Fe.isValid&&Fe.texture&&m.init(Fe,i.renderState)}if(xe&&xe.includes("camera-access")&&y){e.state.unbindTexture(),d=a.getBinding();for(let Fe=0;Fe<Me.length;Fe++){let pt=Me[Fe].camera;if(pt){let Lt=g[pt];Lt||(Lt=new Jl,g[pt]=Lt);let et=d.getCameraImage(pt);Lt.sourceTexture=et}}}}for(let Me=0;Me<w.length;Me++){let De=b[Me],xe=w[Me];De!==null&&xe!==void 0&&xe.update(De,ge,u||s)}_e&&_e(J,ge),ge.detectedPlanes&&a.dispatchEvent({type:"planesdetected",data:ge}),p=null}let je=new Zb;je.setAnimationLoop(ve),this.setAnimationLoop=function(J){_e=J},this.dispose=function(){}}},ND=new Ge,iM=new Ve;iM.set(-1,0,0,0,1,0,0,0,1);function FD(n,e){function t(m,g){m.matrixAutoUpdate===!0&&m.updateMatrix(),g.value.copy(m.matrix)}function a(m,g){g.color.getRGB(m.fogColor.value,Hg(n)),g.isFog?(m.fogNear.value=g.near,m.fogFar.value=g.far):g.isFogExp2&&(m.fogDensity.value=g.density)}function i(m,g,v,A,M){g.isNodeMaterial?g.uniformsNeedUpdate=!1:g.isMeshBasicMaterial?r(m,g):g.isMeshLambertMaterial?(r(m,g),g.envMap&&(m.envMapIntensity.value=g.envMapIntensity)):g.isMeshToonMaterial?(r(m,g),d(m,g)):g.isMeshPhongMaterial?(r(m,g),c(m,g),g.envMap&&(m.envMapIntensity.value=g.envMapIntensity)):g.isMeshStandardMaterial?(r(m,g),h(m,g),g.isMeshPhysicalMaterial&&f(m,g,M)):g.isMeshMatcapMaterial?(r(m,g),p(m,g)):g.isMeshDepthMaterial?r(m,g):g.isMeshDistanceMaterial?(r(m,g),y(m,g)):g.isMeshNormalMaterial?r(m,g):g.isLineBasicMaterial?(s(m,g),g.isLineDashedMaterial&&o(m,g)):g.isPointsMaterial?l(m,g,v,A):g.isSpriteMaterial?u(m,g):g.isShadowMaterial?(m.color.value.copy(g.color),m.opacity.value=g.opacity):g.isShaderMaterial&&(g.uniformsNeedUpdate=!1)}function r(m,g){m.opacity.value=g.opacity,g.color&&m.diffuse.value.copy(g.color),g.emissive&&m.emissive.value.copy(g.emissive).multiplyScalar(g.emissiveIntensity),g.map&&(m.map.value=g.map,t(g.map,m.mapTransform)),g.alphaMap&&(m.alphaMap.value=g.alphaMap,t(g.alphaMap,m.alphaMapTransform)),g.bumpMap&&(m.bumpMap.value=g.bumpMap,t(g.bumpMap,m.bumpMapTransform),m.bumpScale.value=g.bumpScale,g.side===Bn&&(m.bumpScale.value*=-1)),g.normalMap&&(m.normalMap.value=g.normalMap,t(g.normalMap,m.normalMapTransform),m.normalScale.value.copy(g.normalScale),g.side===Bn&&m.normalScale.value.negate()),g.displacementMap&&(m.displacementMap.value=g.displacementMap,t(g.displacementMap,m.displacementMapTransform),m.displacementScale.value=g.displacementScale,m.displacementBias.value=g.displacementBias),g.emissiveMap&&(m.emissiveMap.value=g.emissiveMap,t(g.emissiveMap,m.emissiveMapTransform)),g.specularMap&&(m.specularMap.value=g.specularMap,t(g.specularMap,m.specularMapTransform)),g.alphaTest>0&&(m.alphaTest.value=g.alphaTest);let v=e.get(g),A=v.envMap,M=v.envMapRotation;A&&(m.envMap.value=A,m.envMapRotation.value.setFromMatrix4(ND.makeRotationFromEuler(M)).transpose(),A.isCubeTexture&&A.isRenderTargetTexture===!1&&m.envMapRotation.value.premultiply(iM),m.reflectivity.value=g.reflectivity,m.ior.value=g.ior,m.refractionRatio.value=g.refractionRatio),g.lightMap&&(m.lightMap.value=g.lightMap,m.lightMapIntensity.value=g.lightMapIntensity,t(g.lightMap,m.lightMapTransform)),g.aoMap&&(m.aoMap.value=g.aoMap,m.aoMapIntensity.value=g.aoMapIntensity,t(g.aoMap,m.aoMapTransform))}function s(m,g){m.diffuse.value.copy(g.color),m.opacity.value=g.opacity,g.map&&(m.map.value=g.map,t(g.map,m.mapTransform))}function o(m,g){m.dashSize.value=g.dashSize,m.totalSize.value=g.dashSize+g.gapSize,m.scale.value=g.scale}function l(m,g,v,A){m.diffuse.value.copy(g.color),m.opacity.value=g.opacity,m.size.value=g.size*v,m.scale.value=A*.5,g.map&&(m.map.value=g.map,t(g.map,m.uvTransform)),g.alphaMap&&(m.alphaMap.value=g.alphaMap,t(g.alphaMap,m.alphaMapTransform)),g.alphaTest>0&&(m.alphaTest.value=g.alphaTest)}function u(m,g){m.diffuse.value.copy(g.color),m.opacity.value=g.opacity,m.rotation.value=g.rotation,g.map&&(m.map.value=g.map,t(g.map,m.mapTransform)),g.alphaMap&&(m.alphaMap.value=g.alphaMap,t(g.alphaMap,m.alphaMapTransform)),g.alphaTest>0&&(m.alphaTest.value=g.alphaTest)}function c(m,g){m.specular.value.copy(g.specular),m.shininess.value=Math.max(g.shininess,1e-4)}function d(m,g){g.gradientMap&&(m.gradientMap.value=g.gradientMap)}function h(m,g){m.metalness.value=g.metalness,g.metalnessMap&&(m.metalnessMap.value=g.metalnessMap,t(g.metalnessMap,m.metalnessMapTransform)),m.roughness.value=g.roughness,g.roughnessMap&&(m.roughnessMap.value=g.roughnessMap,t(g.roughnessMap,m.roughnessMapTransform)),g.envMap&&(m.envMapIntensity.value=g.envMapIntensity)}function f(m,g,v){m.ior.value=g.ior,g.diffuseRoughness>0&&(m.diffuseRoughness.value=g.diffuseRoughness,g.diffuseRoughnessMap&&(m.diffuseRoughnessMap.value=g.diffuseRoughnessMap,t(g.diffuseRoughnessMap,m.diffuseRoughnessMapTransform))),g.sheen>0&&(m.sheenColor.value.copy(g.sheenColor).multiplyScalar(g.sheen),m.sheenRoughness.value=g.sheenRoughness,g.sheenColorMap&&(m.sheenColorMap.value=g.sheenColorMap,t(g.sheenColorMap,m.sheenColorMapTransform)),g.sheenRoughnessMap&&(m.sheenRoughnessMap.value=g.sheenRoughnessMap,t(g.sheenRoughnessMap,m.sheenRoughnessMapTransform))),g.clearcoat>0&&(m.clearcoat.value=g.clearcoat,m.clearcoatRoughness.value=g.clearcoatRoughness,g.clearcoatMap&&(m.clearcoatMap.value=g.clearcoatMap,t(g.clearcoatMap,m.clearcoatMapTransform)),g.clearcoatRoughnessMap&&(m.clearcoatRoughnessMap.value=g.clearcoatRoughnessMap,t(g.clearcoatRoughnessMap,m.clearcoatRoughnessMapTransform)),g.clearcoatNormalMap&&(m.clearcoatNormalMap.value=g.clearcoatNormalMap,t(g.clearcoatNormalMap,m.clearcoatNormalMapTransform),m.clearcoatNormalScale.value.copy(g.clearcoatNormalScale),g.side===Bn&&m.clearcoatNormalScale.value.negate())),g.dispersion>0&&(m.dispersion.value=g.dispersion),g.retroreflectivity>0&&(m.retroreflectivity.value=g.retroreflectivity),g.iridescence>0&&(m.iridescence.value=g.iridescence,m.iridescenceIOR.value=g.iridescenceIOR,m.iridescenceThicknessMinimum.value=g.iridescenceThicknessMinimum,m.iridescenceThicknessMaximum.value=g.iridescenceThicknessMaximum,g.iridescenceMap&&(m.iridescenceMap.value=g.iridescenceMap,t(g.iridescenceMap,m.iridescenceMapTransform)),g.iridescenceThicknessMap&&(m.iridescenceThicknessMap.value=g.iridescenceThicknessMap,t(g.iridescenceThicknessMap,m.iridescenceThicknessMapTransform))),g.transmission>0&&(m.transmission.value=g.transmission,m.transmissionSamplerMap.value=v.texture,m.transmissionSamplerSize.value.set(v.width,v.height),g.transmissionMap&&(m.transmissionMap.value=g.transmissionMap,t(g.transmissionMap,m.transmissionMapTransform)),m.thickness.value=g.thickness,g.thicknessMap&&(m.thicknessMap.value=g.thicknessMap,t(g.thicknessMap,m.thicknessMapTransform)),m.attenuationDistance.value=g.attenuationDistance,m.attenuationColor.value.copy(g.attenuationColor)),g.anisotropy>0&&(m.anisotropyVector.value.set(g.anisotropy*Math.cos(g.anisotropyRotation),g.anisotropy*Math.sin(g.anisotropyRotation)),g.anisotropyMap&&(m.anisotropyMap.value=g.anisotropyMap,t(g.anisotropyMap,m.anisotropyMapTransform))),m.specularIntensity.value=g.specularIntensity,m.specularColor.value.copy(g.specularColor),g.specularColorMap&&(m.specularColorMap.value=g.specularColorMap,t(g.specularColorMap,m.specularColorMapTransform)),g.specularIntensityMap&&(m.specularIntensityMap.value=g.specularIntensityMap,t(g.specularIntensityMap,m.specularIntensityMapTransform))}function p(m,g){g.matcap&&(m.matcap.value=g.matcap)}function y(m,g){let v=e.get(g).light;m.referencePosition.value.setFromMatrixPosition(v.matrixWorld),m.nearDistance.value=v.shadow.camera.near,m.farDistance.value=v.shadow.camera.far}return{refreshFogUniforms:a,refreshMaterialUniforms:i}}function OD(n,e,t,a){let i={},r={};function s(v,A){let M=A.program;a.uniformBlockBinding(v,M,i[v.id])}function o(v,A){let M=i[v.id];M===void 0&&(p(v),M=l(v),i[v.id]=M,v.addEventListener("dispose",m));let w=A.program;a.updateUBOMapping(v,w);let b=e.render.frame;r[v.id]!==b&&(u(v),r[v.id]=b)}function l(v){let A=n.createBuffer(),M=v.__size,w=v.usage;return n.bindBuffer(n.UNIFORM_BUFFER,A),n.bufferData(n.UNIFORM_BUFFER,M,w),n.bindBuffer(n.UNIFORM_BUFFER,null),A}function u(v){let A=i[v.id],M=v.uniforms,w=v.__cache;n.bindBuffer(n.UNIFORM_BUFFER,A);for(let b=0,x=M.length;b<x;b++){let L=M[b];if(Array.isArray(L))for(let O=0,C=L.length;O<C;O++)c(L[O],b,O,w);else c(L,b,0,w)}n.bindBuffer(n.UNIFORM_BUFFER,null)}function c(v,A,M,w){if(h(v,A,M,w)===!0){let b=v.__offset,x=v.value;if(Array.isArray(x)){let L=0;for(let O=0;O<x.length;O++){let C=x[O],B=y(C,!0);d(C,v.__data,L),L+=B.storage/Float32Array.BYTES_PER_ELEMENT}}else d(x,v.__data,0);n.bufferSubData(n.UNIFORM_BUFFER,b,v.__data)}}function d(v,A,M){typeof v=="number"||typeof v=="boolean"?A[M]=v:v.isMatrix3?(A[M]=v.elements[0],A[M+1]=v.elements[1],A[M+2]=v.elements[2],A[M+3]=0,A[M+4]=v.elements[3],A[M+5]=v.elements[4],A[M+6]=v.elements[5],A[M+7]=0,A[M+8]=v.elements[6],A[M+9]=v.elements[7],A[M+10]=v.elements[8],A[M+11]=0):ArrayBuffer.isView(v)?A.set(v.subarray(0,A.length-M),M):v.toArray(A,M)}function h(v,A,M,w){let b=v.value,x=A+"_"+M;if(Array.isArray(b)){w[x]===void 0&&(w[x]=[]);let L=w[x],O=!1;for(let C=0;C<b.length;C++)f(b[C],L,C)===!0&&(O=!0);return O}return f(b,w,x)}function f(v,A,M){if(A[M]===void 0)return typeof v=="number"||typeof v=="boolean"?A[M]=v:ArrayBuffer.isView(v)?A[M]=v.slice():A[M]=v.clone(),!0;{let w=A[M];if(typeof v=="number"||typeof v=="boolean"){if(w!==v)return A[M]=v,!0}else{if(ArrayBuffer.isView(v))return!0;if(w.equals(v)===!1)return w.copy(v),!0}}return!1}function p(v){let A=v.uniforms,M=0,w=16;for(let x=0,L=A.length;x<L;x++){let O=Array.isArray(A[x])?A[x]:[A[x]];for(let C=0,B=O.length;C<B;C++){let z=O[C],N=Array.isArray(z.value)?z.value:[z.value],V=Array.isArray(A[x])||Array.isArray(z.value),q=M;for(let W=0,Q=N.length;W<Q;W++){let X=N[W],ee=y(X,V),_e=M%w,ve=_e%ee.boundary,je=_e+ve;M+=ve,je!==0&&w-je<ee.storage&&(M+=w-je),W===0&&(q=M),M+=ee.storage}let j=z.type==="int"?Int32Array:z.type==="uint"?Uint32Array:Float32Array;z.__data=new j((M-q)/Float32Array.BYTES_PER_ELEMENT),z.__offset=q}}let b=M%w;return b>0&&(M+=w-b),v.__size=M,v.__cache={},this}function y(v,A){let M={boundary:0,storage:0};return typeof v=="number"||typeof v=="boolean"?(M.boundary=4,M.storage=4):v.isVector2?(M.boundary=8,M.storage=8):v.isVector3||v.isColor?(M.boundary=16,M.storage=12):v.isVector4?(M.boundary=16,M.storage=16):v.isMatrix3?(M.boundary=16,M.storage=48):v.isMatrix4?(M.boundary=16,M.storage=64):v.isTexture?Ce("WebGLRenderer: Texture samplers can not be part of an uniforms group."):ArrayBuffer.isView(v)?(M.boundary=16,M.storage=v.byteLength):Ce("WebGLRenderer: Unsupported uniform value type.",v),A===!0&&(M.boundary=16,M.storage=Math.ceil(M.storage/16)*16),M}function m(v){let A=v.target;A.removeEventListener("dispose",m),n.deleteBuffer(i[A.id]),delete i[A.id],delete r[A.id]}function g(){for(let v in i)n.deleteBuffer(i[v]);i={},r={}}return{bind:s,update:o,dispose:g}}var BD=new Uint16Array([12469,15057,12620,14925,13266,14620,13807,14376,14323,13990,14545,13625,14713,13328,14840,12882,14931,12528,14996,12233,15039,11829,15066,11525,15080,11295,15085,10976,15082,10705,15073,10495,13880,14564,13898,14542,13977,14430,14158,14124,14393,13732,14556,13410,14702,12996,14814,12596,14891,12291,14937,11834,14957,11489,14958,11194,14943,10803,14921,10506,14893,10278,14858,9960,14484,14039,14487,14025,14499,13941,14524,13740,14574,13468,14654,13106,14743,12678,14818,12344,14867,11893,14889,11509,14893,11180,14881,10751,14852,10428,14812,10128,14765,9754,14712,9466,14764,13480,14764,13475,14766,13440,14766,13347,14769,13070,14786,12713,14816,12387,14844,11957,14860,11549,14868,11215,14855,10751,14825,10403,14782,10044,14729,9651,14666,9352,14599,9029,14967,12835,14966,12831,14963,12804,14954,12723,14936,12564,14917,12347,14900,11958,14886,11569,14878,11247,14859,10765,14828,10401,14784,10011,14727,9600,14660,9289,14586,8893,14508,8533,15111,12234,15110,12234,15104,12216,15092,12156,15067,12010,15028,11776,14981,11500,14942,11205,14902,10752,14861,10393,14812,9991,14752,9570,14682,9252,14603,8808,14519,8445,14431,8145,15209,11449,15208,11451,15202,11451,15190,11438,15163,11384,15117,11274,15055,10979,14994,10648,14932,10343,14871,9936,14803,9532,14729,9218,14645,8742,14556,8381,14461,8020,14365,7603,15273,10603,15272,10607,15267,10619,15256,10631,15231,10614,15182,10535,15118,10389,15042,10167,14963,9787,14883,9447,14800,9115,14710,8665,14615,8318,14514,7911,14411,7507,14279,7198,15314,9675,15313,9683,15309,9712,15298,9759,15277,9797,15229,9773,15166,9668,15084,9487,14995,9274,14898,8910,14800,8539,14697,8234,14590,7790,14479,7409,14367,7067,14178,6621,15337,8619,15337,8631,15333,8677,15325,8769,15305,8871,15264,8940,15202,8909,15119,8775,15022,8565,14916,8328,14804,8009,14688,7614,14569,7287,14448,6888,14321,6483,14088,6171,15350,7402,15350,7419,15347,7480,15340,7613,15322,7804,15287,7973,15229,8057,15148,8012,15046,7846,14933,7611,14810,7357,14682,7069,14552,6656,14421,6316,14251,5948,14007,5528,15356,5942,15356,5977,15353,6119,15348,6294,15332,6551,15302,6824,15249,7044,15171,7122,15070,7050,14949,6861,14818,6611,14679,6349,14538,6067,14398,5651,14189,5311,13935,4958,15359,4123,15359,4153,15356,4296,15353,4646,15338,5160,15311,5508,15263,5829,15188,6042,15088,6094,14966,6001,14826,5796,14678,5543,14527,5287,14377,4985,14133,4586,13869,4257,15360,1563,15360,1642,15358,2076,15354,2636,15341,3350,15317,4019,15273,4429,15203,4732,15105,4911,14981,4932,14836,4818,14679,4621,14517,4386,14359,4156,14083,3795,13808,3437,15360,122,15360,137,15358,285,15355,636,15344,1274,15322,2177,15281,2765,15215,3223,15120,3451,14995,3569,14846,3567,14681,3466,14511,3305,14344,3121,14037,2800,13753,2467,15360,0,15360,1,15359,21,15355,89,15346,253,15325,479,15287,796,15225,1148,15133,1492,15008,1749,14856,1882,14685,1886,14506,1783,14324,1608,13996,1398,13702,1183]),oi=null;function UD(){return oi===null&&(oi=new wo(BD,16,16,Sr,za),oi.name="DFG_LUT",oi.minFilter=en,oi.magFilter=en,oi.wrapS=pa,oi.wrapT=pa,oi.generateMipmaps=!1,oi.needsUpdate=!0),oi}var dh=class{constructor(e={}){let{canvas:t=Sb(),context:a=null,depth:i=!0,stencil:r=!1,alpha:s=!1,antialias:o=!1,premultipliedAlpha:l=!0,preserveDrawingBuffer:u=!1,powerPreference:c="default",failIfMajorPerformanceCaveat:d=!1,reversedDepthBuffer:h=!1,outputBufferType:f=Yn}=e;this.isWebGLRenderer=!0;let p;if(a!==null){if(typeof WebGLRenderingContext<"u"&&a instanceof WebGLRenderingContext)throw new Error("THREE.WebGLRenderer: WebGL 1 is not supported since r163.");p=a.getContextAttributes().alpha}else p=s;let y=f,m=new Set([Af,If,wf]),g=new Set([Yn,Ga,Do,fs,bf,Mf]),v=new Uint32Array(4),A=new Int32Array(4),M={textures:[],min:[],max:[],resolution:[],intensity:[]},w=null,b=null,x=[],L=[],O=null;this.domElement=t,this.debug={checkShaderErrors:!0,diagnostics:{keywords:!1},onShaderError:null},this.autoClear=!0,this.autoClearColor=!0,this.autoClearDepth=!0,this.autoClearStencil=!0,this.sortObjects=!0,this.clippingPlanes=[],this.localClippingEnabled=!1,this.toneMapping=ai,this.toneMappingExposure=1,this.transmissionResolutionScale=1;let C=this,B=!1,z=null,N=null,V=null,q=null;this._outputColorSpace=jt;let j=0,W=0,Q=null,X=-1,ee=null,_e=new Ke,ve=new Ke,je=null,J=new Re(0),ge=0,Me=t.width,De=t.height,xe=1,We=null,Vt=null,Fe=new Ke(0,0,Me,De),pt=new Ke(0,0,Me,De),Lt=!1,et=new cr,cn=new sf,Nt=!1,sa=!1,wt=new Ge,Ea=new R,dn=new Ke,$n={background:null,fog:null,environment:null,overrideMaterial:null,isScene:!0},oa=!1;function la(){return Q===null?xe:1}let F=a;function ua(S,D){return t.getContext(S,D)}let It,At,le,Zt,Oe,He,I,_,U,te,$,se,ue,Z,K,oe,be,T,Y,ne,re,he,pe;try{let S={alpha:!0,depth:i,stencil:r,antialias:o,premultipliedAlpha:l,preserveDrawingBuffer:u,powerPreference:c,failIfMajorPerformanceCaveat:d};if("setAttribute"in t&&t.setAttribute("data-engine",`three.js r${"188"}`),t.addEventListener("webglcontextlost",qe,!1),t.addEventListener("webglcontextrestored",Ee,!1),t.addEventListener("webglcontextcreationerror",me,!1),F===null){let D="webgl2";if(F=ua(D,S),F===null)throw ua(D)?new Error("THREE.WebGLRenderer: Error creating WebGL context with your selected attributes."):new Error("THREE.WebGLRenderer: Error creating WebGL context.")}Be()}catch(S){throw t.removeEventListener("webglcontextlost",qe,!1),t.removeEventListener("webglcontextrestored",Ee,!1),t.removeEventListener("webglcontextcreationerror",me,!1),Ne("WebGLRenderer: "+S.message),S}function Be(){It=new KR(F),It.init(),re=new RD(F,It),At=new UR(F,It,e,re),le=new CD(F,It),At.reversedDepthBuffer&&h&&le.buffers.depth.setReversed(!0),N=F.createFramebuffer(),V=F.createFramebuffer(),q=F.createFramebuffer(),Zt=new jR(F),Oe=new mD,He=new TD(F,It,le,Oe,At,re,Zt),I=new ZR(C),_=new $C(F),he=new OR(F,_),U=new JR(F,_,Zt,he),te=new eP(F,U,_,he,Zt),T=new QR(F,At,He),K=new kR(Oe),$=new pD(C,I,It,At,he,K),se=new FD(C,Oe),ue=new xD,Z=new MD(It),be=new FR(C,I,le,te,p,l),oe=new ED(C,te,At),pe=new OD(F,Zt,At,le),Y=new BR(F,It,Zt),ne=new $R(F,It,Zt),Zt.programs=$.programs,C.capabilities=At,C.extensions=It,C.properties=Oe,C.renderLists=ue,C.shadowMap=oe,C.state=le,C.info=Zt}y!==Yn&&(O=new nP(y,t.width,t.height,o,i,r));let ae=new ax(C,F);this.xr=ae,this.getContext=function(){return F},this.getContextAttributes=function(){return F.getContextAttributes()},this.forceContextLoss=function(){let S=It.get("WEBGL_lose_context");S&&S.loseContext()},this.forceContextRestore=function(){let S=It.get("WEBGL_lose_context");S&&S.restoreContext()},this.getPixelRatio=function(){return xe},this.setPixelRatio=function(S){S===void 0||S===xe||(xe=S,this.setSize(Me,De,!1))},this.getSize=function(S){return S.set(Me,De)},this.setSize=function(S,D,H=!0){if(ae.isPresenting){Ce("WebGLRenderer: Can't change size while VR device is presenting.");return}Me=S,De=D,t.width=Math.floor(S*xe),t.height=Math.floor(D*xe),H===!0&&(t.style.width=S+"px",t.style.height=D+"px"),O!==null&&O.setSize(t.width,t.height),this.setViewport(0,0,S,D)},this.getDrawingBufferSize=function(S){return S.set(Me*xe,De*xe).floor()},this.setDrawingBufferSize=function(S,D,H){Me=S,De=D,xe=H,t.width=Math.floor(S*H),t.height=Math.floor(D*H),O!==null&&O.setSize(t.width,t.height),this.setViewport(0,0,S,D)},this.setEffects=function(S){if(y===Yn){Ne("WebGLRenderer: setEffects() requires outputBufferType set to HalfFloatType or FloatType.");return}if(S){for(let D=0;D<S.length;D++)if(S[D].isOutputPass===!0){Ce("WebGLRenderer: OutputPass is not needed in setEffects(). Tone mapping and color space conversion are applied automatically.");break}}O.setEffects(S||[])},this.getCurrentViewport=function(S){return S.copy(_e)},this.getViewport=function(S){return S.copy(Fe)},this.setViewport=function(S,D,H,k){S.isVector4?Fe.set(S.x,S.y,S.z,S.w):Fe.set(S,D,H,k),le.viewport(_e.copy(Fe).multiplyScalar(la()).round())},this.getScissor=function(S){return S.copy(pt)},this.setScissor=function(S,D,H,k){S.isVector4?pt.set(S.x,S.y,S.z,S.w):pt.set(S,D,H,k),le.scissor(ve.copy(pt).multiplyScalar(la()).round())},this.getScissorTest=function(){return Lt},this.setScissorTest=function(S){le.setScissorTest(Lt=S)},this.setOpaqueSort=function(S){We=S},this.setTransparentSort=function(S){Vt=S},this.getClearColor=function(S){return S.copy(be.getClearColor())},this.setClearColor=function(){be.setClearColor(...arguments)},this.getClearAlpha=function(){return be.getClearAlpha()},this.setClearAlpha=function(){be.setClearAlpha(...arguments)},this.clear=function(S=!0,D=!0,H=!0){let k=0;if(S){let G=!1;if(Q!==null){let ce=Q.texture.format;G=m.has(ce)}if(G){let ce=Q.texture.type,Le=g.has(ce),de=be.getClearColor(),ye=be.getClearAlpha(),Te=de.r,ke=de.g,tt=de.b;Le?(v[0]=Te,v[1]=ke,v[2]=tt,v[3]=ye,F.clearBufferuiv(F.COLOR,0,v)):(A[0]=Te,A[1]=ke,A[2]=tt,A[3]=ye,F.clearBufferiv(F.COLOR,0,A))}else k|=F.COLOR_BUFFER_BIT}D&&(k|=F.DEPTH_BUFFER_BIT,this.state.buffers.depth.setMask(!0)),H&&(k|=F.STENCIL_BUFFER_BIT,this.state.buffers.stencil.setMask(4294967295)),k!==0&&F.clear(k)},this.clearColor=function(){this.clear(!0,!1,!1)},this.clearDepth=function(){this.clear(!1,!0,!1)},this.clearStencil=function(){this.clear(!1,!1,!0)},this.setNodesHandler=function(S){S.setRenderer(this),z=S},this.dispose=function(){t.removeEventListener("webglcontextlost",qe,!1),t.removeEventListener("webglcontextrestored",Ee,!1),t.removeEventListener("webglcontextcreationerror",me,!1),O!==null&&O.dispose(),be.dispose(),ue.dispose(),Z.dispose(),He.dispose(),Oe.dispose(),I.dispose(),te.dispose(),U.dispose(),he.dispose(),pe.dispose(),$.dispose(),ae.dispose(),ae.removeEventListener("sessionstart",my),ae.removeEventListener("sessionend",gy),Nr.stop()};function qe(S){S.preventDefault(),Gl("WebGLRenderer: Context Lost."),B=!0}function Ee(){Gl("WebGLRenderer: Context Restored."),B=!1;let S=Zt.autoReset,D=oe.enabled,H=oe.autoUpdate,k=oe.needsUpdate,G=oe.type;Be(),Zt.autoReset=S,oe.enabled=D,oe.autoUpdate=H,oe.needsUpdate=k,oe.type=G}function me(S){Ne("WebGLRenderer: A WebGL context could not be created. Reason: ",S.statusMessage)}function Xe(S){let D=S.target;D.removeEventListener("dispose",Xe),Ht(D)}function Ht(S){Ca(S),Oe.remove(S)}function Ca(S){let D=Oe.get(S).programs;D!==void 0&&(D.forEach(function(H){$.releaseProgram(H)}),(S.isShaderMaterial||S.isNodeMaterial)&&$.releaseShaderCache(S))}this.renderBufferDirect=function(S,D,H,k,G,ce){D===null&&(D=$n);let Le=G.isMesh&&G.matrixWorld.determinantAffine()<0,de=Dw(S,D,H,k,G);le.setMaterial(k,Le);let ye=H.index,Te=1;if(k.wireframe===!0){if(ye=U.getWireframeAttribute(H),ye===void 0)return;Te=2}let ke=H.drawRange,tt=H.attributes.position,Ae=ke.start*Te,$e=(ke.start+ke.count)*Te;ce!==null&&(Ae=Math.max(Ae,ce.start*Te),$e=Math.min($e,(ce.start+ce.count)*Te)),ye!==null?(Ae=Math.max(Ae,0),$e=Math.min($e,ye.count)):tt!=null&&(Ae=Math.max(Ae,0),$e=Math.min($e,tt.count));let Ft=$e-Ae;if(Ft<0||Ft===1/0)return;he.setup(G,k,de,H,ye);let St,gt=Y;if(ye!==null&&(St=_.get(ye),gt=ne,gt.setIndex(St)),G.isMesh)k.wireframe===!0?(le.setLineWidth(k.wireframeLinewidth*la()),gt.setMode(F.LINES)):gt.setMode(F.TRIANGLES);else if(G.isLine){let bn=k.linewidth;bn===void 0&&(bn=1),le.setLineWidth(bn*la()),G.isLineSegments?gt.setMode(F.LINES):G.isLineLoop?gt.setMode(F.LINE_LOOP):gt.setMode(F.LINE_STRIP)}else G.isPoints?gt.setMode(F.POINTS):G.isSprite&&gt.setMode(F.TRIANGLES);if(G.isBatchedMesh)if(It.get("WEBGL_multi_draw"))gt.renderMultiDraw(G._multiDrawStarts,G._multiDrawCounts,G._multiDrawCount);else{let bn=G._multiDrawStarts,we=G._multiDrawCounts,Pn=G._multiDrawCount,ut=ye?_.get(ye).bytesPerElement:1,Fr=Oe.get(k).currentProgram.getUniforms();for(let Mn=0;Mn<Pn;Mn++)Fr.setValue(F,"_gl_DrawID",Mn),gt.render(bn[Mn]/ut,we[Mn])}else if(G.isInstancedMesh)gt.renderInstances(Ae,Ft,G.count);else if(H.isInstancedBufferGeometry){let bn=H._maxInstanceCount!==void 0?H._maxInstanceCount:1/0,we=Math.min(H.instanceCount,bn);gt.renderInstances(Ae,Ft,we)}else gt.render(Ae,Ft)};function py(S,D,H,k){z!==null&&S.isNodeMaterial&&z.setObject(k,S),Nt===!0&&K.setState(S,H,!1),S.transparent===!0&&S.side===Sa&&S.forceSinglePass===!1?(S.side=Bn,S.needsUpdate=!0,jo(S,D,k),S.side=ni,S.needsUpdate=!0,jo(S,D,k),S.side=Sa):jo(S,D,k)}this.compile=function(S,D,H=null){H===null&&(H=S),z!==null&&z.renderStart(S,D,H),b=Z.get(H),b.init(D),L.push(b),H.traverseVisible(function(G){G.isLight&&G.layers.test(D.layers)&&(b.pushLight(G),G.castShadow&&b.pushShadow(G))}),S!==H&&S.traverseVisible(function(G){G.isLight&&G.layers.test(D.layers)&&(b.pushLight(G),G.castShadow&&b.pushShadow(G))}),b.setupLights(),z!==null&&z.updateLights(b.state.lightsArray),sa=this.localClippingEnabled,Nt=K.init(this.clippingPlanes,sa),Nt===!0&&K.setGlobalState(this.clippingPlanes,D),z!==null&&oe.render(b.state.shadowsArray,H,D);let k=new Set;return S.traverse(function(G){if(!(G.isMesh||G.isPoints||G.isLine||G.isSprite))return;let ce=G.material;if(ce)if(Array.isArray(ce))for(let Le=0;Le<ce.length;Le++){let de=ce[Le];py(de,H,D,G),k.add(de)}else py(ce,H,D,G),k.add(ce)}),b=L.pop(),z!==null&&z.renderEnd(),k},this.compileAsync=function(S,D,H=null){let k=this.compile(S,D,H);return new Promise(G=>{function ce(){if(k.forEach(function(Le){let ye=Oe.get(Le).currentProgram;(ye===void 0||ye.isReady())&&k.delete(Le)}),k.size===0){G(S);return}setTimeout(ce,10)}It.get("KHR_parallel_shader_compile")!==null?ce():setTimeout(ce,10)})};let Kh=null;function Rw(S){Kh&&Kh(S)}function my(){Nr.stop()}function gy(){Nr.start()}let Nr=new Zb;Nr.setAnimationLoop(Rw),typeof self<"u"&&Nr.setContext(self),this.setAnimationLoop=function(S){Kh=S,ae.setAnimationLoop(S),S===null?Nr.stop():Nr.start()},ae.addEventListener("sessionstart",my),ae.addEventListener("sessionend",gy),this.render=function(S,D){if(D!==void 0&&D.isCamera!==!0){Ne("WebGLRenderer.render: camera is not an instance of THREE.Camera.");return}if(B===!0)return;z!==null&&z.renderStart(S,D);let H=ae.enabled===!0&&ae.isPresenting===!0,k=O!==null&&(Q===null||H)&&O.begin(C,Q);if(S.matrixWorldAutoUpdate===!0&&S.updateMatrixWorld(),D.parent===null&&D.matrixWorldAutoUpdate===!0&&D.updateMatrixWorld(),ae.enabled===!0&&ae.isPresenting===!0&&(O===null||O.isCompositing()===!1)&&(ae.cameraAutoUpdate===!0&&ae.updateCamera(D),D=ae.getCamera()),S.isScene===!0&&S.onBeforeRender(C,S,D,Q),b=Z.get(S,L.length),b.init(D),b.state.textureUnits=He.getTextureUnits(),L.push(b),wt.multiplyMatrices(D.projectionMatrix,D.matrixWorldInverse),D.isArrayCamera?cn.setFromArrayCamera(D):et.setFromProjectionMatrix(wt,ma,D.reversedDepth),sa=this.localClippingEnabled,Nt=K.init(this.clippingPlanes,sa),w=ue.get(S,x.length),w.init(),x.push(w),this.info.render.frame++,ae.enabled===!0&&ae.isPresenting===!0){let Le=C.xr.getDepthSensingMesh();Le!==null&&Jh(Le,D,-1/0,C.sortObjects)}Jh(S,D,0,C.sortObjects),w.finish(),z!==null&&z.updateLights(b.state.lightsArray),C.sortObjects===!0&&w.sort(We,Vt),oa=ae.enabled===!1||ae.isPresenting===!1||ae.hasDepthSensing()===!1,oa&&be.addToRenderList(w,S),this.info.autoReset===!0&&this.info.reset(),Nt===!0&&K.beginShadows();let G=b.state.shadowsArray;if(oe.render(G,S,D),Nt===!0&&K.endShadows(),(k&&O.hasRenderPass())===!1){let Le=w.opaque,de=w.transmissive;if(b.setupLights(),D.isArrayCamera){let ye=D.cameras;if(de.length>0)for(let Te=0,ke=ye.length;Te<ke;Te++){let tt=ye[Te];yy(Le,de,S,tt)}oa&&be.render(S);for(let Te=0,ke=ye.length;Te<ke;Te++){let tt=ye[Te];xy(w,S,tt,tt.viewport)}}else de.length>0&&yy(Le,de,S,D),oa&&be.render(S),xy(w,S,D)}Q!==null&&W===0&&(He.updateMultisampleRenderTarget(Q),He.updateRenderTargetMipmap(Q)),k&&O.end(C),S.isScene===!0&&S.onAfterRender(C,S,D),he.resetDefaultState(),X=-1,ee=null,L.pop(),L.length>0?(b=L[L.length-1],He.setTextureUnits(b.state.textureUnits),Nt===!0&&K.setGlobalState(C.clippingPlanes,b.state.camera)):b=null,x.pop(),x.length>0?w=x[x.length-1]:w=null,z!==null&&z.renderEnd()};function Jh(S,D,H,k){if(S.visible===!1)return;if(S.layers.test(D.layers)){if(S.isGroup)H=S.renderOrder;else if(S.isLOD)S.autoUpdate===!0&&S.update(D);else if(S.isLight)b.pushLight(S),S.castShadow&&b.pushShadow(S);else if(S.isSprite){let Le=D.isArrayCamera?cn:et;if(!S.frustumCulled||S.intersectsFrustum(Le)){k&&dn.setFromMatrixPosition(S.matrixWorld).applyMatrix4(wt);let de=te.update(S),ye=S.material;ye.visible&&w.push(S,de,ye,H,dn.z,null,D)}}else if(S.isMesh||S.isLine||S.isPoints){let Le=D.isArrayCamera?cn:et;if(!S.frustumCulled||S.intersectsFrustum(Le)){let de=te.update(S),ye=S.material;if(k&&(S.boundingSphere!==void 0?(S.boundingSphere===null&&S.computeBoundingSphere(),dn.copy(S.boundingSphere.center)):(de.boundingSphere===null&&de.computeBoundingSphere(),dn.copy(de.boundingSphere.center)),dn.applyMatrix4(S.matrixWorld).applyMatrix4(wt)),Array.isArray(ye)){let Te=de.groups;for(let ke=0,tt=Te.length;ke<tt;ke++){let Ae=Te[ke],$e=ye[Ae.materialIndex];$e&&$e.visible&&w.push(S,de,$e,H,dn.z,Ae,D)}}else ye.visible&&w.push(S,de,ye,H,dn.z,null,D)}}}let ce=S.children;for(let Le=0,de=ce.length;Le<de;Le++)Jh(ce[Le],D,H,k)}function xy(S,D,H,k){let{opaque:G,transmissive:ce,transparent:Le}=S;b.setupLightsView(H),Nt===!0&&K.setGlobalState(C.clippingPlanes,H),k&&le.viewport(_e.copy(k)),G.length>0&&cc(G,D,H),ce.length>0&&cc(ce,D,H),Le.length>0&&cc(Le,D,H),le.buffers.depth.setTest(!0),le.buffers.depth.setMask(!0),le.buffers.color.setMask(!0),le.setPolygonOffset(!1)}function yy(S,D,H,k){if((H.isScene===!0?H.overrideMaterial:null)!==null)return;if(b.state.transmissionRenderTarget[k.id]===void 0){let Ae=It.has("EXT_color_buffer_half_float")||It.has("EXT_color_buffer_float");b.state.transmissionRenderTarget[k.id]=new na(1,1,{generateMipmaps:!0,type:Ae?za:Yn,minFilter:ii,samples:Math.max(4,At.samples),stencilBuffer:r,resolveDepthBuffer:!1,resolveStencilBuffer:!1,storeMultisampledDepthBuffer:!1,storeMultisampledStencilBuffer:!1,colorSpace:Ze.workingColorSpace})}let ce=b.state.transmissionRenderTarget[k.id],Le=k.viewport||_e;ce.setSize(Le.z*C.transmissionResolutionScale,Le.w*C.transmissionResolutionScale);let de=C.getRenderTarget(),ye=C.getActiveCubeFace(),Te=C.getActiveMipmapLevel();C.setRenderTarget(ce),C.getClearColor(J),ge=C.getClearAlpha(),ge<1&&C.setClearColor(16777215,.5),C.clear(),oa&&be.render(H);let ke=C.toneMapping;C.toneMapping=ai;let tt=k.viewport;if(k.viewport!==void 0&&(k.viewport=void 0),b.setupLightsView(k),Nt===!0&&K.setGlobalState(C.clippingPlanes,k),cc(S,H,k),He.updateMultisampleRenderTarget(ce),He.updateRenderTargetMipmap(ce),It.has("WEBGL_multisampled_render_to_texture")===!1){let Ae=!1;for(let $e=0,Ft=D.length;$e<Ft;$e++){let St=D[$e],{object:gt,geometry:bn,material:we,group:Pn}=St;if(we.side===Sa&&gt.layers.test(k.layers)){let ut=we.side;we.side=Bn,we.needsUpdate=!0,_y(gt,H,k,bn,we,Pn),we.side=ut,we.needsUpdate=!0,Ae=!0}}Ae===!0&&(He.updateMultisampleRenderTarget(ce),He.updateRenderTargetMipmap(ce))}C.setRenderTarget(de,ye,Te),C.setClearColor(J,ge),tt!==void 0&&(k.viewport=tt),C.toneMapping=ke}function cc(S,D,H){let k=D.isScene===!0?D.overrideMaterial:null;for(let G=0,ce=S.length;G<ce;G++){let Le=S[G],{object:de,geometry:ye,group:Te}=Le,ke=Le.material;ke.allowOverride===!0&&k!==null&&(ke=k),de.layers.test(H.layers)&&_y(de,D,H,ye,ke,Te)}}function _y(S,D,H,k,G,ce){z!==null&&G.isNodeMaterial&&z.setObject(S,G),S.onBeforeRender(C,D,H,k,G,ce),S.modelViewMatrix.multiplyMatrices(H.matrixWorldInverse,S.matrixWorld),S.normalMatrix.getNormalMatrix(S.modelViewMatrix),G.onBeforeRender(C,D,H,k,S,ce),G.transparent===!0&&G.side===Sa&&G.forceSinglePass===!1?(G.side=Bn,G.needsUpdate=!0,C.renderBufferDirect(H,D,k,G,S,ce),G.side=ni,G.needsUpdate=!0,C.renderBufferDirect(H,D,k,G,S,ce),G.side=Sa):C.renderBufferDirect(H,D,k,G,S,ce),S.onAfterRender(C,D,H,k,G,ce)}function Sy(S){let D=0;for(let H of S)H.texture!==null&&D++;return D}function jo(S,D,H){D.isScene!==!0&&(D=$n);let k=Oe.get(S),G=b.state.lights,ce=b.state.shadowsArray,Le=G.state.version,de=$.getParameters(S,G.state,ce,D,H,b.state.lightProbeGridArray),ye=$.getProgramCacheKey(de),Te=k.programs;k.environment=S.isMeshStandardMaterial||S.isMeshLambertMaterial||S.isMeshPhongMaterial?D.environment:null,k.fog=D.fog;let ke=S.isMeshStandardMaterial||S.isMeshLambertMaterial&&!S.envMap||S.isMeshPhongMaterial&&!S.envMap;k.envMap=I.get(S.envMap||k.environment,ke),k.envMapRotation=k.environment!==null&&S.envMap===null?D.environmentRotation:S.envMapRotation,Te===void 0&&(S.addEventListener("dispose",Xe),Te=new Map,k.programs=Te,k.programVariants=new Map);let tt=Te.get(ye);if(tt!==void 0){if(k.currentProgram===tt&&k.lightsStateVersion===Le)return by(S,de),tt}else de.uniforms=$.getUniforms(S),z!==null&&S.isNodeMaterial&&z.build(S,H,de),S.onBeforeCompile(de,C),tt=$.acquireProgram(de,ye),Te.set(ye,tt),k.uniforms=de.uniforms;let Ae=k.uniforms;return(!S.isShaderMaterial&&!S.isRawShaderMaterial||S.clipping===!0)&&(Ae.clippingPlanes=K.uniform),by(S,de),k.needsLights=Fw(S),k.lightsStateVersion=Le,k.needsLights&&(Ae.ambientLightColor.value=G.state.ambient,Ae.sunLights.value=G.state.sun,Ae.sunLightShadows.value=G.state.sunShadow,Ae.directionalLights.value=G.state.directional,Ae.directionalLightShadows.value=G.state.directionalShadow,Ae.spotLights.value=G.state.spot,Ae.spotLightShadows.value=G.state.spotShadow,Ae.rectAreaLights.value=G.state.rectArea,Ae.ltc_1.value=G.state.rectAreaLTC1,Ae.ltc_2.value=G.state.rectAreaLTC2,Ae.pointLights.value=G.state.point,Ae.pointLightShadows.value=G.state.pointShadow,Ae.hemisphereLights.value=G.state.hemi,Ae.sunShadowMatrix.value=G.state.sunShadowMatrix,Ae.sunShadowCascade.value=G.state.sunShadowCascade,Ae.directionalShadowMatrix.value=G.state.directionalShadowMatrix,Ae.spotLightMatrix.value=G.state.spotLightMatrix,Ae.spotLightMap.value=G.state.spotLightMap,Ae.pointShadowMatrix.value=G.state.pointShadowMatrix),k.numLightProbeGrids=Sy(b.state.lightProbeGridArray),k.currentProgram=tt,k.uniformsList=null,tt}function Pw(S,D,H,k,G){let ce=Oe.get(S),Le=ce.currentProgram.id+","+k+","+G,de=ce.programVariants.get(Le);return de===void 0?(de=jo(S,D,H),ce.programVariants.set(Le,de)):(ce.currentProgram=de,ce.uniformsList=null,ce.outputColorSpace=k,ce.toneMapping=G),de}function vy(S){if(S.uniformsList===null){let D=S.currentProgram.getUniforms();S.uniformsList=Fo.seqWithValue(D.seq,S.uniforms)}return S.uniformsList}function by(S,D){let H=Oe.get(S);H.outputColorSpace=D.outputColorSpace,H.batching=D.batching,H.batchingColor=D.batchingColor,H.instancing=D.instancing,H.instancingColor=D.instancingColor,H.instancingMorph=D.instancingMorph,H.skinning=D.skinning,H.morphTargets=D.morphTargets,H.morphNormals=D.morphNormals,H.morphColors=D.morphColors,H.morphTargetsCount=D.morphTargetsCount,H.numClippingPlanes=D.numClippingPlanes,H.numIntersection=D.numClipIntersection,H.vertexAlphas=D.vertexAlphas,H.vertexTangents=D.vertexTangents,H.toneMapping=D.toneMapping}function Dw(S,D,H,k,G){D.isScene!==!0&&(D=$n),He.resetTextureUnits();let ce=D.fog,Le=k.isMeshStandardMaterial||k.isMeshLambertMaterial||k.isMeshPhongMaterial?D.environment:null,de=Q===null?C.outputColorSpace:Q.isXRRenderTarget===!0?Q.texture.colorSpace:Ze.workingColorSpace,ye=k.isMeshStandardMaterial||k.isMeshLambertMaterial&&!k.envMap||k.isMeshPhongMaterial&&!k.envMap,Te=I.get(k.envMap||Le,ye),ke=k.vertexColors===!0&&!!H.attributes.color&&H.attributes.color.itemSize===4,tt=!!H.attributes.tangent&&(!!k.normalMap||k.anisotropy>0),Ae=!!H.morphAttributes.position,$e=!!H.morphAttributes.normal,Ft=!!H.morphAttributes.color,St=ai;k.toneMapped&&(Q===null||Q.isXRRenderTarget===!0)&&(St=C.toneMapping);let gt=H.morphAttributes.position||H.morphAttributes.normal||H.morphAttributes.color,bn=gt!==void 0?gt.length:0,we=Oe.get(k),Pn=b.state.lights;if(Nt===!0&&(sa===!0||S!==ee)){let bt=S===ee&&k.id===X;K.setState(k,S,bt)}let ut=!1,Fr=!1;k.version===we.__version?we.needsLights&&we.lightsStateVersion!==Pn.state.version||G.isBatchedMesh&&we.batching===!1||!G.isBatchedMesh&&we.batching===!0||G.isBatchedMesh&&we.batchingColor===!0&&G._colorsTexture===null||G.isBatchedMesh&&we.batchingColor===!1&&G._colorsTexture!==null||G.isInstancedMesh&&we.instancing===!1||!G.isInstancedMesh&&we.instancing===!0||G.isSkinnedMesh&&we.skinning===!1||!G.isSkinnedMesh&&we.skinning===!0||G.isInstancedMesh&&we.instancingColor===!0&&G.instanceColor===null||G.isInstancedMesh&&we.instancingColor===!1&&G.instanceColor!==null||G.isInstancedMesh&&we.instancingMorph===!0&&G.morphTexture===null||G.isInstancedMesh&&we.instancingMorph===!1&&G.morphTexture!==null||we.envMap!==Te||k.fog===!0&&we.fog!==ce||we.numClippingPlanes!==void 0&&(we.numClippingPlanes!==K.numPlanes||we.numIntersection!==K.numIntersection)||we.vertexAlphas!==ke||we.vertexTangents!==tt||we.morphTargets!==Ae||we.morphNormals!==$e||we.morphColors!==Ft||we.morphTargetsCount!==bn||we.numLightProbeGrids!==Sy(b.state.lightProbeGridArray)?ut=!0:(we.outputColorSpace!==de||we.toneMapping!==St)&&(Fr=!0):(ut=!0,we.__version=k.version);let Mn=we.currentProgram;(ut===!0||Fr===!0)&&(Mn=Fr===!0?Pw(k,D,G,de,St):jo(k,D,G),z&&k.isNodeMaterial&&z.onUpdateProgram(k,Mn,we));let dc=!1,Qi=!1,Or=!1,st=Mn.getUniforms(),sn=we.uniforms;if(le.useProgram(Mn.program)&&(dc=!0,Qi=!0,Or=!0),k.id!==X&&(X=k.id,Qi=!0),dc||ee!==S){le.buffers.depth.getReversed()&&S.reversedDepth!==!0&&(S._reversedDepth=!0,S.updateProjectionMatrix()),st.setValue(F,"projectionMatrix",S.projectionMatrix),st.setValue(F,"viewMatrix",S.matrixWorldInverse);let Kt=st.map.cameraPosition;Kt!==void 0&&Kt.setValue(F,Ea.setFromMatrixPosition(S.matrixWorld)),At.logarithmicDepthBuffer&&st.setValue(F,"logDepthBufFC",2/(Math.log(S.far+1)/Math.LN2)),(k.isMeshPhongMaterial||k.isMeshToonMaterial||k.isMeshLambertMaterial||k.isMeshBasicMaterial||k.isMeshStandardMaterial||k.isShaderMaterial)&&st.setValue(F,"isOrthographic",S.isOrthographicCamera===!0),ee!==S&&(ee=S,Qi=!0,Or=!0)}if(we.needsLights&&(Pn.state.sunShadowMap.length>0&&st.setValue(F,"sunShadowMap",Pn.state.sunShadowMap,He),Pn.state.directionalShadowMap.length>0&&st.setValue(F,"directionalShadowMap",Pn.state.directionalShadowMap,He),Pn.state.spotShadowMap.length>0&&st.setValue(F,"spotShadowMap",Pn.state.spotShadowMap,He),Pn.state.pointShadowMap.length>0&&st.setValue(F,"pointShadowMap",Pn.state.pointShadowMap,He)),G.isSkinnedMesh){st.setOptional(F,G,"bindMatrix"),st.setOptional(F,G,"bindMatrixInverse");let bt=G.skeleton;bt&&(bt.boneTexture===null&&bt.computeBoneTexture(),st.setValue(F,"boneTexture",bt.boneTexture,He))}G.isBatchedMesh&&(st.setOptional(F,G,"batchingTexture"),st.setValue(F,"batchingTexture",G._matricesTexture,He),st.setOptional(F,G,"batchingIdTexture"),st.setValue(F,"batchingIdTexture",G._indirectTexture,He),st.setOptional(F,G,"batchingColorTexture"),G._colorsTexture!==null&&st.setValue(F,"batchingColorTexture",G._colorsTexture,He));let Ta=H.morphAttributes;if((Ta.position!==void 0||Ta.normal!==void 0||Ta.color!==void 0)&&T.update(G,H,Mn),(Qi||we.receiveShadow!==G.receiveShadow)&&(we.receiveShadow=G.receiveShadow,st.setValue(F,"receiveShadow",G.receiveShadow)),(k.isMeshStandardMaterial||k.isMeshLambertMaterial||k.isMeshPhongMaterial)&&k.envMap===null&&D.environment!==null&&(sn.envMapIntensity.value=D.environmentIntensity),sn.dfgLUT!==void 0&&(sn.dfgLUT.value=UD()),Qi){if(st.setValue(F,"toneMappingExposure",C.toneMappingExposure),we.needsLights&&Nw(sn,Or),ce&&k.fog===!0&&se.refreshFogUniforms(sn,ce),se.refreshMaterialUniforms(sn,k,xe,De,b.state.transmissionRenderTarget[S.id]),we.needsLights&&we.numLightProbeGrids>0){let bt=M,Kt=0;for(let qa of b.state.lightProbeGridArray)qa.texture!==null&&(bt.textures[Kt]=qa.texture,bt.min[Kt]=qa.boundingBox.min,bt.max[Kt]=qa.boundingBox.max,bt.resolution[Kt]=qa.resolution,bt.intensity[Kt]=qa.intensity,Kt++);for(let qa in bt)bt[qa].length=Kt;sn.probesSH.value=bt.textures,sn.probesMin.value=bt.min,sn.probesMax.value=bt.max,sn.probesResolution.value=bt.resolution,sn.probesIntensity.value=bt.intensity}Fo.upload(F,vy(we),sn,He)}if(k.isShaderMaterial&&k.uniformsNeedUpdate===!0&&(Fo.upload(F,vy(we),sn,He),k.uniformsNeedUpdate=!1),k.isSpriteMaterial&&st.setValue(F,"center",G.center),st.setValue(F,"modelViewMatrix",G.modelViewMatrix),st.setValue(F,"normalMatrix",G.normalMatrix),st.setValue(F,"modelMatrix",G.matrixWorld),k.uniformsGroups!==void 0){let bt=k.uniformsGroups;for(let Kt=0,qa=bt.length;Kt<qa;Kt++){let Ly=bt[Kt];pe.update(Ly,Mn),pe.bind(Ly,Mn)}}return Mn}function Nw(S,D){S.ambientLightColor.needsUpdate=D,S.sunLights.needsUpdate=D,S.sunLightShadows.needsUpdate=D,S.directionalLights.needsUpdate=D,S.directionalLightShadows.needsUpdate=D,S.pointLights.needsUpdate=D,S.pointLightShadows.needsUpdate=D,S.spotLights.needsUpdate=D,S.spotLightShadows.needsUpdate=D,S.rectAreaLights.needsUpdate=D,S.hemisphereLights.needsUpdate=D}function Fw(S){return S.isMeshLambertMaterial||S.isMeshToonMaterial||S.isMeshPhongMaterial||S.isMeshStandardMaterial||S.isShadowMaterial||S.isShaderMaterial&&S.lights===!0}this.getActiveCubeFace=function(){return j},this.getActiveMipmapLevel=function(){return W},this.getRenderTarget=function(){return Q},this.setRenderTargetTextures=function(S,D,H){let k=Oe.get(S);k.__autoAllocateDepthBuffer=S.resolveDepthBuffer===!1,k.__autoAllocateDepthBuffer===!1&&(k.__useRenderToTexture=!1),Oe.get(S.texture).__webglTexture=D,Oe.get(S.depthTexture).__webglTexture=k.__autoAllocateDepthBuffer?void 0:H,k.__hasExternalTextures=!0},this.setRenderTargetFramebuffer=function(S,D){let H=Oe.get(S);H.__webglFramebuffer=D,H.__useDefaultFramebuffer=D===void 0},this.setRenderTarget=function(S,D=0,H=0){Q=S,j=D,W=H;let k=null,G=!1,ce=!1;if(S){let de=Oe.get(S);if(de.__useDefaultFramebuffer!==void 0){le.bindFramebuffer(F.FRAMEBUFFER,de.__webglFramebuffer),_e.copy(S.viewport),ve.copy(S.scissor),je=S.scissorTest,le.viewport(_e),le.scissor(ve),le.setScissorTest(je),X=-1;return}else if(de.__webglFramebuffer===void 0)He.setupRenderTarget(S);else if(de.__hasExternalTextures)He.rebindTextures(S,Oe.get(S.texture).__webglTexture,Oe.get(S.depthTexture).__webglTexture);else if(S.depthBuffer){let ke=S.depthTexture;if(de.__boundDepthTexture!==ke){if(ke!==null&&Oe.has(ke)&&(S.width!==ke.image.width||S.height!==ke.image.height))throw new Error("THREE.WebGLRenderer: Attached DepthTexture is initialized to the incorrect size.");He.setupDepthRenderbuffer(S)}}let ye=S.texture;(ye.isData3DTexture||ye.isDataArrayTexture||ye.isCompressedArrayTexture)&&(ce=!0);let Te=Oe.get(S).__webglFramebuffer;S.isWebGLCubeRenderTarget?(Array.isArray(Te[D])?k=Te[D][H]:k=Te[D],G=!0):S.samples>0&&He.useMultisampledRTT(S)===!1?k=Oe.get(S).__webglMultisampledFramebuffer:Array.isArray(Te)?k=Te[H]:k=Te,_e.copy(S.viewport),ve.copy(S.scissor),je=S.scissorTest}else _e.copy(Fe).multiplyScalar(xe).round(),ve.copy(pt).multiplyScalar(xe).round(),je=Lt;if(H!==0&&(k=N),le.bindFramebuffer(F.FRAMEBUFFER,k)&&le.drawBuffers(S,k),le.viewport(_e),le.scissor(ve),le.setScissorTest(je),G){let de=Oe.get(S.texture);F.framebufferTexture2D(F.FRAMEBUFFER,F.COLOR_ATTACHMENT0,F.TEXTURE_CUBE_MAP_POSITIVE_X+D,de.__webglTexture,H)}else if(ce){let de=D;for(let ye=0;ye<S.textures.length;ye++){let Te=Oe.get(S.textures[ye]);F.framebufferTextureLayer(F.FRAMEBUFFER,F.COLOR_ATTACHMENT0+ye,Te.__webglTexture,H,de)}}else if(S!==null&&H!==0){let de=Oe.get(S.texture);F.framebufferTexture2D(F.FRAMEBUFFER,F.COLOR_ATTACHMENT0,F.TEXTURE_2D,de.__webglTexture,H)}X=-1};function My(S){let D=Oe.get(S);return(D.__readFormat!==S.format||D.__readType!==S.type)&&(D.__readFormat=S.format,D.__readType=S.type,D.__formatReadable=At.textureFormatReadable(S.format),D.__typeReadable=At.textureTypeReadable(S.type)),D}this.readRenderTargetPixels=function(S,D,H,k,G,ce,Le,de=0){if(!(S&&S.isWebGLRenderTarget)){Ne("WebGLRenderer.readRenderTargetPixels: renderTarget is not THREE.WebGLRenderTarget.");return}let ye=Oe.get(S).__webglFramebuffer;if(S.isWebGLCubeRenderTarget&&Le!==void 0&&(ye=ye[Le]),Array.isArray(ye)&&(ye=ye[0]),ye){let Te=le.getBoundFramebuffer(F.READ_FRAMEBUFFER);le.bindFramebuffer(F.READ_FRAMEBUFFER,ye);try{let ke=S.textures[de],tt=ke.format,Ae=ke.type;S.textures.length>1&&F.readBuffer(F.COLOR_ATTACHMENT0+de);let $e=My(ke);if($e.__formatReadable===!1){Ne("WebGLRenderer.readRenderTargetPixels: renderTarget is not in RGBA or implementation defined format.");return}if($e.__typeReadable===!1){Ne("WebGLRenderer.readRenderTargetPixels: renderTarget is not in UnsignedByteType or implementation defined type.");return}D>=0&&D<=S.width-k&&H>=0&&H<=S.height-G&&F.readPixels(D,H,k,G,re.convert(tt),re.convert(Ae),ce)}finally{le.bindFramebuffer(F.READ_FRAMEBUFFER,Te)}}},this.readRenderTargetPixelsAsync=async function(S,D,H,k,G,ce,Le,de=0){if(!(S&&S.isWebGLRenderTarget))throw new Error("THREE.WebGLRenderer.readRenderTargetPixels: renderTarget is not THREE.WebGLRenderTarget.");let ye=Oe.get(S).__webglFramebuffer;if(S.isWebGLCubeRenderTarget&&Le!==void 0&&(ye=ye[Le]),Array.isArray(ye)&&(ye=ye[0]),ye)if(D>=0&&D<=S.width-k&&H>=0&&H<=S.height-G){let Te=le.getBoundFramebuffer(F.READ_FRAMEBUFFER);le.bindFramebuffer(F.READ_FRAMEBUFFER,ye);let ke=S.textures[de],tt=ke.format,Ae=ke.type;S.textures.length>1&&F.readBuffer(F.COLOR_ATTACHMENT0+de);let $e=My(ke);if($e.__formatReadable===!1)throw new Error("THREE.WebGLRenderer.readRenderTargetPixelsAsync: renderTarget is not in RGBA or implementation defined format.");if($e.__typeReadable===!1)throw new Error("THREE.WebGLRenderer.readRenderTargetPixelsAsync: renderTarget is not in UnsignedByteType or implementation defined type.");let Ft=F.createBuffer();F.bindBuffer(F.PIXEL_PACK_BUFFER,Ft),F.bufferData(F.PIXEL_PACK_BUFFER,ce.byteLength,F.STREAM_READ),F.readPixels(D,H,k,G,re.convert(tt),re.convert(Ae),0),F.bindBuffer(F.PIXEL_PACK_BUFFER,null),le.bindFramebuffer(F.READ_FRAMEBUFFER,Te);let St=F.fenceSync(F.SYNC_GPU_COMMANDS_COMPLETE,0);return F.flush(),await bb(F,St,4),F.bindBuffer(F.PIXEL_PACK_BUFFER,Ft),F.getBufferSubData(F.PIXEL_PACK_BUFFER,0,ce),F.bindBuffer(F.PIXEL_PACK_BUFFER,null),F.deleteBuffer(Ft),F.deleteSync(St),ce}else throw new Error("THREE.WebGLRenderer.readRenderTargetPixelsAsync: requested read bounds are out of range.")},this.copyFramebufferToTexture=function(S,D=null,H=0){let k=Math.pow(2,-H),G=Math.floor(S.image.width*k),ce=Math.floor(S.image.height*k),Le=D!==null?D.x:0,de=D!==null?D.y:0;He.setTexture2D(S,0),le.activeTexture(F.TEXTURE0),F.copyTexSubImage2D(F.TEXTURE_2D,H,0,0,Le,de,G,ce),le.unbindTexture()},this.copyTextureToTexture=function(S,D,H=null,k=null,G=0,ce=0){let Le,de,ye,Te,ke,tt,Ae,$e,Ft,St=S.isCompressedTexture?S.mipmaps[ce]:S.image;if(H!==null)Le=H.max.x-H.min.x,de=H.max.y-H.min.y,ye=H.isBox3?H.max.z-H.min.z:1,Te=H.min.x,ke=H.min.y,tt=H.isBox3?H.min.z:0;else{let st=Math.pow(2,-G);Le=Math.floor(S.width*st),de=Math.floor(S.height*st),S.isDataArrayTexture?ye=St.depth:S.isData3DTexture?ye=Math.floor(St.depth*st):ye=1,Te=0,ke=0,tt=0}k!==null?(Ae=k.x,$e=k.y,Ft=k.z):(Ae=0,$e=0,Ft=0);let gt=re.convert(D.format),bn=re.convert(D.type),we;D.isData3DTexture?(He.setTexture3D(D,0),we=F.TEXTURE_3D):D.isDataArrayTexture||D.isCompressedArrayTexture?(He.setTexture2DArray(D,0),we=F.TEXTURE_2D_ARRAY):(He.setTexture2D(D,0),we=F.TEXTURE_2D),le.activeTexture(F.TEXTURE0),le.pixelStorei(F.UNPACK_FLIP_Y_WEBGL,D.flipY),le.pixelStorei(F.UNPACK_PREMULTIPLY_ALPHA_WEBGL,D.premultiplyAlpha),le.pixelStorei(F.UNPACK_ALIGNMENT,D.unpackAlignment);let Pn=le.getParameter(F.UNPACK_ROW_LENGTH),ut=le.getParameter(F.UNPACK_IMAGE_HEIGHT),Fr=le.getParameter(F.UNPACK_SKIP_PIXELS),Mn=le.getParameter(F.UNPACK_SKIP_ROWS),dc=le.getParameter(F.UNPACK_SKIP_IMAGES);le.pixelStorei(F.UNPACK_ROW_LENGTH,St.width),le.pixelStorei(F.UNPACK_IMAGE_HEIGHT,St.height),le.pixelStorei(F.UNPACK_SKIP_PIXELS,Te),le.pixelStorei(F.UNPACK_SKIP_ROWS,ke),le.pixelStorei(F.UNPACK_SKIP_IMAGES,tt);let Qi=S.isDataArrayTexture||S.isData3DTexture,Or=D.isDataArrayTexture||D.isData3DTexture;if(S.isDepthTexture){let st=Oe.get(S),sn=Oe.get(D),Ta=Oe.get(st.__renderTarget),bt=Oe.get(sn.__renderTarget);le.bindFramebuffer(F.READ_FRAMEBUFFER,Ta.__webglFramebuffer),le.bindFramebuffer(F.DRAW_FRAMEBUFFER,bt.__webglFramebuffer);for(let Kt=0;Kt<ye;Kt++)Qi&&(F.framebufferTextureLayer(F.READ_FRAMEBUFFER,F.COLOR_ATTACHMENT0,Oe.get(S).__webglTexture,G,tt+Kt),F.framebufferTextureLayer(F.DRAW_FRAMEBUFFER,F.COLOR_ATTACHMENT0,Oe.get(D).__webglTexture,ce,Ft+Kt)),F.blitFramebuffer(Te,ke,Te+Le,ke+de,Ae,$e,Ae+Le,$e+de,F.DEPTH_BUFFER_BIT,F.NEAREST);le.bindFramebuffer(F.READ_FRAMEBUFFER,null),le.bindFramebuffer(F.DRAW_FRAMEBUFFER,null)}else if(G!==0||S.isRenderTargetTexture||Oe.has(S)){let st=Oe.get(S),sn=Oe.get(D);le.bindFramebuffer(F.READ_FRAMEBUFFER,V),le.bindFramebuffer(F.DRAW_FRAMEBUFFER,q);for(let Ta=0;Ta<ye;Ta++)Qi?F.framebufferTextureLayer(F.READ_FRAMEBUFFER,F.COLOR_ATTACHMENT0,st.__webglTexture,G,tt+Ta):F.framebufferTexture2D(F.READ_FRAMEBUFFER,F.COLOR_ATTACHMENT0,F.TEXTURE_2D,st.__webglTexture,G),Or?F.framebufferTextureLayer(F.DRAW_FRAMEBUFFER,F.COLOR_ATTACHMENT0,sn.__webglTexture,ce,Ft+Ta):F.framebufferTexture2D(F.DRAW_FRAMEBUFFER,F.COLOR_ATTACHMENT0,F.TEXTURE_2D,sn.__webglTexture,ce),G!==0?F.blitFramebuffer(Te,ke,Te+Le,ke+de,Ae,$e,Ae+Le,$e+de,F.COLOR_BUFFER_BIT,F.NEAREST):Or?F.copyTexSubImage3D(we,ce,Ae,$e,Ft+Ta,Te,ke,Le,de):F.copyTexSubImage2D(we,ce,Ae,$e,Te,ke,Le,de);le.bindFramebuffer(F.READ_FRAMEBUFFER,null),le.bindFramebuffer(F.DRAW_FRAMEBUFFER,null)}else Or?S.isDataTexture||S.isData3DTexture?F.texSubImage3D(we,ce,Ae,$e,Ft,Le,de,ye,gt,bn,St.data):D.isCompressedArrayTexture?F.compressedTexSubImage3D(we,ce,Ae,$e,Ft,St.width,St.height,ye,gt,St.data):F.texSubImage3D(we,ce,Ae,$e,Ft,Le,de,ye,gt,bn,St):S.isDataTexture?F.texSubImage2D(F.TEXTURE_2D,ce,Ae,$e,Le,de,gt,bn,St.data):S.isCompressedTexture?F.compressedTexSubImage2D(F.TEXTURE_2D,ce,Ae,$e,St.width,St.height,gt,St.data):F.texSubImage2D(F.TEXTURE_2D,ce,Ae,$e,Le,de,gt,bn,St);le.pixelStorei(F.UNPACK_ROW_LENGTH,Pn),le.pixelStorei(F.UNPACK_IMAGE_HEIGHT,ut),le.pixelStorei(F.UNPACK_SKIP_PIXELS,Fr),le.pixelStorei(F.UNPACK_SKIP_ROWS,Mn),le.pixelStorei(F.UNPACK_SKIP_IMAGES,dc),ce===0&&D.generateMipmaps===!0&&D.mipmapsAutoUpdate===!0&&F.generateMipmap(we),le.unbindTexture()},this.initRenderTarget=function(S){Oe.get(S).__webglFramebuffer===void 0&&He.setupRenderTarget(S)},this.initTexture=function(S){S.isCubeTexture?He.setTextureCube(S,0):S.isData3DTexture?He.setTexture3D(S,0):S.isDataArrayTexture||S.isCompressedArrayTexture?He.setTexture2DArray(S,0):He.setTexture2D(S,0),le.unbindTexture()},this.resetState=function(){j=0,W=0,Q=null,le.reset(),he.reset()},typeof __THREE_DEVTOOLS__<"u"&&__THREE_DEVTOOLS__.dispatchEvent(new CustomEvent("observe",{detail:this}))}get coordinateSystem(){return ma}get outputColorSpace(){return this._outputColorSpace}set outputColorSpace(e){this._outputColorSpace=e;let t=this.getContext();t.drawingBufferColorSpace=Ze._getDrawingBufferColorSpace(e),t.unpackColorSpace=Ze._getUnpackColorSpace()}};var Xi=[0,1,2];function ct(n){let e=n.rotation.length?new mt().fromArray(n.rotation).normalize():new mt;return{center:new R().fromArray(n.center),size:new R().fromArray(n.size),rotation:e}}var ix=n=>n.map(e=>Number(e.toFixed(10))+0);function li(n,{center:e,size:t,rotation:a}){let i=ix(a.toArray()),r=i.slice(0,3).every(s=>s===0);return{...n,center:ix(e.toArray()),size:ix(t.toArray()),rotation:r?[]:i}}var ui=n=>new R().setComponent(n,1),ba=(n,e)=>ui(e).applyQuaternion(n.rotation),Cu=({size:n})=>n.x*n.y*n.z,ph=n=>new Ge().compose(n.center,n.rotation,n.size);function vr(n){let e=ph(n),t=[-.5,.5];return t.flatMap(a=>t.flatMap(i=>t.map(r=>new R(a,i,r).applyMatrix4(e))))}var rM=n=>n.flatMap(e=>vr(ct(e))),Zn=n=>new Rt().setFromPoints(rM(n)),br=n=>Math.max(...n.getSize(new R));function Mr(n,e=new mt){let t=e.clone().invert(),a=new Rt().setFromPoints(rM(n).map(r=>r.applyQuaternion(t)));return{center:a.getCenter(new R).applyQuaternion(e),size:a.getSize(new R),rotation:e}}var rx=(n,e)=>e.rotation.clone().multiply(n.rotation.clone().invert());function Uo(n,e,t){let a=rx(e,t);return{center:n.center.clone().sub(e.center).applyQuaternion(a).add(t.center),size:n.size,rotation:a.multiply(n.rotation)}}function mh(n,e,t,a){let i=a*(n.size.getComponent(e)-t)/2,r=n.center.clone().addScaledVector(ba(n,e),i);return{...n,center:r,size:n.size.clone().setComponent(e,t)}}var un=(n,e=[])=>({box:n,children:e,folded:!1}),Rn=n=>n.children.length>0,gh=n=>Rn(n)&&!n.folded,Mt=n=>n.map(e=>e.box),_t=n=>n.map(e=>e.box.id),ci=n=>n.flatMap(e=>[e,...ci(e.children)]),Gn=n=>ci(n).filter(e=>!Rn(e)),aa=n=>n.flatMap(e=>gh(e)?aa(e.children):[e]),an=n=>Gn([n]).some(e=>e.box.locked);function Ma(n,e){let t=ci(n).find(({box:a})=>a.id===e);if(!t)throw new Error("that box is no longer there");return t}function sx(n,e){return n.flatMap(t=>{let a=e.get(t.box.id);if(a!==void 0)return a?[a]:[];let i=sx(t.children,e);return i.length===t.children.length&&i.every((r,s)=>r===t.children[s])?[t]:i.length<2?i:[{...t,children:i,box:li(t.box,Mr(Mt(i),ct(t.box).rotation))}]})}function ps(n,e){return{...n,box:e(n.box),children:n.children.map(t=>ps(t,e))}}function Tu(n,e){return n.map(t=>({...t,folded:e(t),children:Tu(t.children,e)}))}function ox(n){let e=[],t=n.filter(Rn);for(;;){let a=t.sort((i,r)=>Cu(ct(i.box))-Cu(ct(r.box))).pop();if(!a)return e;e.push(a),t.push(...a.children.filter(Rn))}}function ko(n){return n.filter(gh).reduce((e,t)=>e+1+ko(t.children),0)}function xh(n,e){let t=new Set(ox(n).slice(e));return Tu(n,a=>t.has(a))}var sM=1,Go=n=>typeof n=="object"&&n!==null&&!Array.isArray(n);function oM({box:n,folded:e,children:t}){return{box:Ds(Vr,n),folded:e,children:t.map(oM)}}function yh({name:n,category:e,unit:t,seed:a,redraw:i,tree:r,design:s}){let o={tree:r.map(oM),design:s&&Ds(Wr,s)};return JSON.stringify({projectVersion:sM,name:n,category:e,unit:t,seed:a,redraw:i,...o})}function ms(n){if(!n)throw new Error("the project is damaged")}function lM(n){ms(Go(n)&&Go(n.box)&&Array.isArray(n.children));let e=nr(Vr,n.box);return ms(e.id&&e.center.length===3&&e.size.length===3&&[0,4].includes(e.rotation.length)),ms([...e.center,...e.size,...e.rotation].every(Number.isFinite)&&Math.min(...e.size)>0),{box:e,folded:n.folded===!0,children:n.children.map(lM)}}function _h(n){ms(Go(n));let{projectVersion:e,name:t,category:a,unit:i,seed:r,redraw:s,tree:o,design:l}=n;if(e!==sM)throw new Error("the project is from another version of the editor");ms(typeof t=="string"&&typeof a=="string"&&typeof i=="string"),ms(typeof r=="number"&&Array.isArray(s)&&Array.isArray(o)&&o.length);let u=o.map(lM),c=_t(ci(u));ms(new Set(c).size===c.length);let d={tree:u,design:l?nr(Wr,l):void 0};return{name:t,category:a,unit:i,seed:r>>>0,redraw:s.map(String),...d}}var GD=.004,uM=n=>new R(-n.x,n.y,n.z),dM=n=>new mt(n.x,-n.y,-n.z,n.w),lx={plane:0,images:new Map};function ux(n,e){return{center:n.center.clone().setX(2*e-n.center.x),size:n.size,rotation:dM(n.rotation)}}function cM(n,e,t){let a=new Map,i=n.map(r=>({box:r,points:vr(ct(r))}));for(let r of n){let s=vr(ux(ct(r),e)),o=i.filter(({points:u})=>s.every(c=>u.some(d=>c.distanceTo(d)<t))),l=o.find(u=>u.box===r)??o[0];l&&a.set(r.id,l.box)}return{plane:e,images:a}}function fM(n){if(!n.length)return lx;let e=Zn(n),t=GD*br(e),a=cM(n,e.getCenter(new R).x,t),i=cM(n,0,t);return i.images.size>a.images.size?i:a}function Yi({images:n},e){let t=n.get(e);return t?.id===e?void 0:t}function hM(n,e,t){let a=Xi.map(i=>{let r=Xi.map(o=>Math.abs(uM(ba(e,o)).dot(ba(n,i)))),s=r.indexOf(Math.max(...r));return t.size.getComponent(s)/e.size.getComponent(s)});return{center:uM(t.center.clone().sub(e.center)).add(n.center),size:new R().fromArray(a).multiply(n.size),rotation:dM(rx(e,t)).multiply(n.rotation)}}var Zi={name:"",category:"",unit:"",tree:[],seed:0,redraw:[]};function Kn({category:n,unit:e,tree:t},a=Gn(t)){return ot(Na,{category:n,unit:e,boxes:Mt(a)})}function di(n){let{shape:e,redraw:t}=n;return e&&!t.length&&Rs(Na,e.layout,Kn(n))?e.mesh:void 0}function pM(n,e){return n.design===e.design&&n.seed===e.seed&&n.redraw===e.redraw&&Rs(Na,Kn(n),Kn(e))}function gs({tree:n,design:e}){let t=e?.leaves.flatMap(i=>[i.parent,i.box?.id])??[],a=new Set([..._t(ci(n)),...t]);return i=>{let r=[...i.replace(/\.\d+$/,"")].slice(0,100).join(""),s=i;for(let o=1;a.has(s);o++)s=`${r}.${o}`;return a.add(s),s}}function Ru({category:n,unit:e,boxes:t},a){let i=gs({...Zi,tree:t.map(s=>un(s))}),r=t.map((s,o)=>un({...s,id:s.id||i(`box-${o+1}`)}));return{...Zi,name:a,category:n,unit:e,tree:r}}function zo(n,e){let t=`boxsplitgen.${n}`,a=Qe(e);try{let i=JSON.parse(localStorage.getItem(t)??"null");typeof i==typeof e&&(a.value=i)}catch{}return a.subscribe(i=>{try{localStorage.setItem(t,JSON.stringify(i))}catch{}}),a}var rt={tool:zo("tool","resize"),snap:zo("snap",!0),mirror:zo("mirror",!0),boxes:zo("boxes",!0),variations:zo("variations",!0),unit:zo("unit","cm")};var zD=100,Yt=Qe(),ie=Qe(Zi),Vo=Qe([]),Pu=Qe([]),xn=Qe(),dx=on(()=>xn.value??ie.value),Gt=on(()=>aa(dx.value.tree)),La=Qe([]),ia=Qe(),lt=on(()=>Gt.value.filter(({box:n})=>La.value.includes(n.id))),zn=on(()=>rt.mirror.value?fM(Mt(aa(ie.value.tree))):lx);function Ki(n,e=!1){let t=La.value.filter(i=>!n.includes(i)),a=n.every(i=>La.value.includes(i));La.value=e?a?t:[...t,...n]:n}function yn(n,e=La.value){let t=Yt.value?.limits?.maxBoxes??1/0;if(Gn(n.tree).length>t)throw new Error(`a layout holds up to ${t} boxes; merge some first`);if(!n.tree.length)throw new Error("a layout needs at least one box");Za(()=>{ie.value!==Zi&&(Vo.value=[...Vo.value,ie.value].slice(-zD)),Pu.value=[],ie.value=n,La.value=e})}function mM(n,e){let t=n.value.at(-1);t&&Za(()=>{e.value=[...e.value,ie.value],n.value=n.value.slice(0,-1),ie.value=t})}var gM=()=>mM(Vo,Pu),xM=()=>mM(Pu,Vo),cx=0;function Lr(){return cx=(Math.max(cx,ie.peek().seed)+1)%2**32,cx}var Ho=Qe(),fi=Qe(0);function Wo(n,e){Ho.value=`${n}: ${Ys(e).replace(/\.$/,"")}.`}var yM=Promise.resolve();function zt(n,e){fi.value++,Ho.value=void 0,yM=yM.then(async()=>{try{await e()}catch(t){Wo(n,t)}finally{fi.value--}})}var Sh="boxsplitgen.work";function _M(){let n=localStorage.getItem(Sh);if(n!==null)try{return _h(JSON.parse(n))}catch(e){localStorage.removeItem(Sh),localStorage.setItem(`${Sh}.unreadable`,n),Wo("Could not restore your last work",e);return}}function SM(){ie.subscribe(n=>{try{n.tree.length&&localStorage.setItem(Sh,yh(n))}catch{Wo("This work will not survive a reload","the browser's storage is full, so save it to a file")}})}function ra(n,e){return{...n,tree:sx(n.tree,new Map(e))}}function VD(n,e,t){if(!n?.layout)return n;let a=n.layout.boxes;if(!e.every(r=>a.some(s=>Rs(Vr,r,s))))return n;let i=new Set(e.map(({id:r})=>r));return{...n,layout:{...n.layout,boxes:[...a.filter(({id:r})=>!i.has(r)),t]},leaves:n.leaves.map(r=>i.has(r.parent)?{...r,parent:t.id}:r)}}function fx(n,e,t){let a=_t(e).map((i,r)=>[i,r?null:un(t)]);return{...ra(n,a),design:VD(n.design,Mt(Gn(e)),t)}}function bM(n,e){return Rn(e)?fx(n,[e],{...e.box,locked:!1,singlePart:!1}):n}function vM(n,e,t){let a=Ma(n.tree,e),i=ct(a.box);if(t.size.distanceTo(i.size)<1e-9*i.size.length())return ra(n,[[e,ps(a,s=>li(s,Uo(ct(s),i,t)))]]);let r=bM(n,a);return ra(r,[[e,un(li(Ma(r.tree,e).box,t))]])}function Du(n,e,t){let a=i=>!an(Ma(n.tree,i));return[...new Set(e.filter(a).flatMap(i=>[i,Yi(t,i)?.id??i]))].filter(a)}var MM=(n,e,t)=>Du(n,[e],t).length>1?Yi(t,e):void 0;function vh(n,e,t){let a=n;for(let[i,r]of e){a=vM(a,i,r);let s=MM(n,i,t);!s||e.has(s.id)||(a=vM(a,s.id,hM(ct(s),ct(Ma(n.tree,i).box),r)))}return a}function LM(n,e,t,a){let i=gs(n),r=(l,u)=>{let c=u.map(d=>un({...d,id:i(l.id)}));return[l.id,un(l,c)]},s=[r(e,t)],o=MM(n,e.id,a);if(o&&!Rn(Ma(n.tree,o.id))){let l=t.map(u=>li(u,ux(ct(u),a.plane)));s.push(r(o,l))}return ra(n,s)}function bh(n,e,t){return{...e.reduce((i,r)=>bM(i,Ma(i.tree,r)),n),seed:t,redraw:[...n.redraw,...e]}}var HD={m:1,cm:.01,mm:.001,in:.0254},Ji=n=>HD[n]??1,wM=n=>Math.round(Math.log10(Ji(n)))+4;function Mh(n){let e=10**Math.floor(Math.log10(n/100));return n/100/e<4?e:5*e}var IM=n=>n<10?"m":n<300?"cm":"mm";var Va=Qe(),Ir=Qe();async function Nu(n,e,t=!1){let{design:a,seed:i}=n,r=a?_t(Gn(n.tree)).filter(h=>n.redraw.includes(h)):[],s={layout:Kn(n),design:a,redraw:r,seed:i,options:{preview:t}},o=YS(await An.generateShape(s,{signal:e}));if(!o.mesh||!o.design?.layout)throw new Error("the server sent no shape");let{category:l,unit:u,tree:c}=Ru(o.design.layout,n.name),d={...n,category:l,unit:u,tree:n.tree.length?n.tree:c};return{...d,redraw:[],design:o.design,shape:{mesh:o.mesh,layout:Kn(d)}}}var wr;function WD(n,e){Va.value=n.shape?.mesh,e||(ie.value={...n,tree:ie.value.tree,name:ie.value.name})}function qD(n,e){let t=new AbortController,a=r=>{t.signal.aborted||(wr=void 0,Za(r),e&&xn.value!==n&&Fu())},i=Nu(n,t.signal,e).then(r=>a(()=>WD(r,e)),r=>a(()=>Ir.value=e?void 0:Ys(r)));wr={source:n,preview:e,stop:t,done:i}}function Fu(){let n=xn.value!==void 0,e=xn.value??ie.value;if(wr?.preview===n&&(n||pM(wr.source,e)))return;wr?.stop.abort(),wr=void 0,Ir.value=void 0;let t=di(e);t?Va.value=t:e.tree.length&&qD(e,n)}function AM(){pn(()=>{(xn.value??ie.value)&&Ei(Fu)})}async function qo(){for(;wr;)await wr.done}async function Xo(){if(di(ie.value)||Fu(),await qo(),!ie.value.design||!di(ie.value))throw new Error(Ir.value??"there is no shape yet");return ie.value.design}var XD=5,Ar=Qe(),CM=n=>`Could not open \u201C${n}\u201D`;async function px(n){let e=await Nu(n);yn(e,[]),e.unit&&e.unit!=="m"&&(rt.unit.value=e.unit)}function Lh(n){return px({...Zi,name:n,category:n,seed:ie.value===Zi?0:Lr()})}async function TM(n,e,t){let{layout:a}=await An.importLayout({data:n,extension:e});return Ru(a??ot(Na),t)}function YD(n){try{return JSON.parse(new TextDecoder().decode(n))}catch{return}}function ZD(n,e){let t=YD(n);if(Go(t)&&"projectVersion"in t)return _h(t);if(!Go(t)||!("leaves"in t))return TM(n,"json",e);try{let a=nr(Wr,t);return{...Ru(a.layout??ot(Na),e),design:a,seed:a.seed}}catch{throw new Error("the design is damaged")}}async function EM(n,e,t){let{root:a,splits:i,layout:r}=await An.abstractMesh({data:n,extension:e});if(!a||!r)throw new Error("the server found no boxes in it");let s={...Zi,name:t,tree:[un(a)]};for(let{parent:c,children:d}of i.slice(0,r.boxes.length-1)){let h=d.map(f=>un(f));c&&(s=ra(s,[[c.id,un(c,h)]]))}let o=i.length<r.boxes.length,l=Gn(s.tree).map(({box:c})=>[c.id,un({...c,singlePart:o})]);s=ra(s,l);let u=e==="glb"?"m":IM(br(Zn(Mt(s.tree))));return{...s,unit:u,tree:xh(s.tree,XD)}}var hx=()=>["json",...Yt.value?.uploadExtensions??[]];async function KD(n,e){let t=Yt.value?.limits?.maxUploadBytes??1/0;if(!hx().includes(e))throw new Error(`the editor opens ${hx().join(", ").toUpperCase()} files`);if(n.size>t)throw new Error(`it is over the limit of ${t>>20} MiB`);let a=new Uint8Array(await n.arrayBuffer()),i=n.name.replace(/(\.design|\.project|\.layout)?\.\w+$/i,"");return e==="json"?ZD(a,i):e!=="glb"?EM(a,e,i):TM(a,e,i).catch(r=>{if(!Im(r,Se.InvalidArgument))throw r;return EM(a,e,i)})}function mx(n){zt(CM(n.name),async()=>{let e=n.name.split(".").at(-1)?.toLowerCase()??"",t=await KD(n,e);if(t.category)return px(t);Ar.value={file:n.name,work:t,isBare:!["json","glb"].includes(e)}})}function RM(){let n=document.createElement("input");n.type="file",n.accept=hx().map(e=>`.${e}`).join(),n.onchange=()=>n.files?.[0]&&mx(n.files[0]),n.click()}function PM(n,e,t){let a=Ar.value;if(!a)return;Ar.value=void 0;let i={center:new R,size:new R,rotation:new mt},r={...i,rotation:new mt().setFromAxisAngle(ui(0),t?-Math.PI/2:0)},s=a.work.tree.map(o=>ps(o,l=>li(l,Uo(ct(l),i,r))));zt(CM(a.file),()=>px({...a.work,category:n,unit:e,tree:s}))}function wh(){zt("Could not start",async()=>{let n=_M();n&&(ie.value=n),Yt.value=await An.getInfo({});let{categories:e}=Yt.value;n||await Lh(e.includes("chair")?"chair":e[0]??"")})}var JD=.9,NM=Qe([]),FM=Promise.resolve(),$i=on(()=>NM.value.filter(({id:n})=>Gt.value.some(e=>e.box.id===n&&!an(e)))),DM=()=>Kn(ie.peek(),aa(ie.peek().tree));function OM(){let n=on(()=>ie.value.tree.length&&wi(Na,DM()));pn(()=>{if(!n.value)return;let e=new AbortController,t=a=>{e.signal.aborted||(NM.value=a.filter(i=>i.singlePartProbability<JD))};return FM=An.selectPivot({layout:DM()},{signal:e.signal}).then(a=>t(a.suggestions),()=>t([])),()=>e.abort()})}async function BM(){return await FM,$i.value[0]?.id}var Ou=n=>Ma(ie.value.tree,n);function Bu(n){let e=Du(ie.value,n,zn.value);if(!e.length)throw new Error("locked boxes stay as they are; unlock one first");return e}function gx(n,e){let t=Tu(ie.value.tree,a=>n.includes(a.box.id)?e:a.folded);ie.value={...ie.value,tree:t}}async function xx(n,e,t){let{samples:a}=await An.splitBoxes({layout:Kn(ie.value),pivot:n,count:e,seed:Lr()},{signal:t});return a.flatMap(({seed:i,splits:[r]})=>r?[{...LM(ie.value,Ou(n).box,r.children,zn.value),seed:i}]:[])}async function yx(){let n=lt.value[0]?.box.id??await BM();if(n===void 0)throw new Error("each box looks like a single part; select one to split it anyway");return n}async function Ih(n){let e=n??await yx(),t=Bu([e]);if(Rn(Ou(e)))return gx(t,!1);let[a]=await xx(e,1);if(!a)throw new Error("the server found no split for this box");yn(a,[])}async function UM(n,e){let t=e.map(r=>Ma(n.tree,r)),a=gs(n)(e[0]??"box"),[i]=(await An.mergeBoxes({layout:Kn(n,t),ids:e,mergedId:a})).layout?.boxes??[];if(!i)throw new Error("the server sent no box");return{result:fx(n,t,i),id:i.id}}async function kM(){let n=_t(lt.value.filter(i=>!an(i)));if(n.length<2)throw new Error("select two or more unlocked boxes, with Shift");let e=Bu(n).filter(i=>!n.includes(i));await qo();let{result:t,id:a}=await UM(ie.value,n);yn(e.length===n.length?(await UM(t,e)).result:t,[a])}function GM(){let e=Mt(lt.value.length?lt.value:Gt.value).reduce((o,l)=>Zn([l]).max.y>Zn([o]).max.y?l:o),t=Mr([e]),a=br(Zn(Mt(Gt.value)))/6,i=new R(a,a,a).min(t.size.clone().multiplyScalar(2)).setY(a),r=t.center.clone().setY(t.center.y+(t.size.y+a)/2),s=li(ot(Vr,{id:gs(ie.value)("box")}),{...t,center:r,size:i});yn({...ie.value,tree:[...ie.value.tree,un(s)],seed:Lr()},[s.id])}function zM(){let n=Bu(_t(lt.value)).map(e=>[e,null]);yn(ra(ie.value,n),[])}function _x(n,e){let a=n.flatMap(i=>[i,Yi(zn.value,i)?.id??i]).map(i=>[i,ps(Ou(i),r=>({...r,...e}))]);yn(ra(ie.value,a))}var VM=()=>_x(_t(lt.value),{locked:!lt.value.some(an)}),Sx=()=>Bu(_t(lt.value.length?lt.value:Gt.value)),HM=()=>yn(bh(ie.value,Sx(),Lr()));function Ah(n,e){Bu([n]),yn(vh(ie.value,new Map([[n,e(ct(Ou(n).box))]]),zn.value))}async function WM(n,e){let t=Yt.value?.limits?.maxIdLength??1/0;if(!e||e.length>t||/[\p{Cc}\p{Zl}\p{Zp}]/u.test(e))throw new Error(`a name is one line of 1 to ${t} characters`);if(_t(ci(ie.value.tree)).includes(e))throw new Error("another box has that name");await qo();let a=Ou(n),i=La.value.map(r=>r===n?e:r);yn(ra(ie.value,[[n,{...a,box:{...a.box,id:e}}]]),i)}async function qM(n,e){let t=new R().setComponent(n,e).toArray(),{design:a}=await An.resizeDesign({design:await Xo(),size:t}),i=a?.layout?.boxes.map(r=>[r.id,un(r)])??[];yn({...ra(ie.value,i),design:a})}async function XM(){let n=await Xo(),{design:e}=await An.adoptLeaves({design:n}),t=e?.layout?.boxes??[],a=new Set(_t(ci(ie.value.tree))),i=gs(ie.value),r=Kn(ie.value).boxes.map(o=>{let l=t.filter((d,h)=>n.leaves[h]?.parent===o.id),u=({id:d})=>l.length===1?o.id:a.has(d)?i(d):d,c=l.map(d=>un({...d,id:u(d),locked:o.locked}));return[o.id,c.length>1?un(o,c):c[0]??null]}),{tree:s}=ra(ie.value,r);yn({...ie.value,tree:Tu(s,()=>!1),design:e},[])}var jD=new Float64Array(1),B4=new Int32Array(jD.buffer);function vx(n,e){if(e===Ng)return console.warn("THREE.BufferGeometryUtils.toTrianglesDrawMode(): Geometry already defined as triangles."),n;if(e===No||e===Mu){let t=n.getIndex();if(t===null){let r=[],s=n.getAttribute("position");if(s!==void 0){for(let o=0;o<s.count;o++)r.push(o);n.setIndex(r),t=n.getIndex()}else return console.error("THREE.BufferGeometryUtils.toTrianglesDrawMode(): Undefined position attribute. Processing not possible."),n}let a=t.count-2,i=[];if(e===No)for(let r=1;r<=a;r++)i.push(t.getX(0)),i.push(t.getX(r)),i.push(t.getX(r+1));else for(let r=0;r<a;r++)r%2===0?(i.push(t.getX(r)),i.push(t.getX(r+1)),i.push(t.getX(r+2))):(i.push(t.getX(r+2)),i.push(t.getX(r+1)),i.push(t.getX(r)));return i.length/3!==a&&console.error("THREE.BufferGeometryUtils.toTrianglesDrawMode(): Unable to generate correct amount of triangles."),n.setIndex(i),n.clearGroups(),n}else return console.error("THREE.BufferGeometryUtils.toTrianglesDrawMode(): Unknown draw mode:",e),n}function YM(n){let e=new Map,t=new Map,a=n.clone();return ZM(n,a,function(i,r){e.set(r,i),t.set(i,r)}),a.traverse(function(i){if(!i.isSkinnedMesh)return;let r=i,s=e.get(i),o=s.skeleton.bones;r.skeleton=s.skeleton.clone(),r.bindMatrix.copy(s.bindMatrix),r.skeleton.bones=o.map(function(l){return t.get(l)}),r.bind(r.skeleton,r.bindMatrix)}),a}function ZM(n,e,t){t(n,e);for(let a=0;a<n.children.length;a++)ZM(n.children[a],e.children[a],t)}var Eh=class extends ti{constructor(e){super(e),this.dracoLoader=null,this.ktx2Loader=null,this.meshoptDecoder=null,this.pluginCallbacks=[],this.register(function(t){return new Ex(t)}),this.register(function(t){return new Cx(t)}),this.register(function(t){return new Tx(t)}),this.register(function(t){return new kx(t)}),this.register(function(t){return new Gx(t)}),this.register(function(t){return new zx(t)}),this.register(function(t){return new Px(t)}),this.register(function(t){return new Dx(t)}),this.register(function(t){return new Nx(t)}),this.register(function(t){return new Fx(t)}),this.register(function(t){return new Ax(t)}),this.register(function(t){return new Ox(t)}),this.register(function(t){return new Rx(t)}),this.register(function(t){return new Ux(t)}),this.register(function(t){return new Bx(t)}),this.register(function(t){return new wx(t)}),this.register(function(t){return new Ch(t,Je.EXT_MESHOPT_COMPRESSION)}),this.register(function(t){return new Ch(t,Je.KHR_MESHOPT_COMPRESSION)}),this.register(function(t){return new Vx(t)})}load(e,t,a,i){let r=this,s;if(this.resourcePath!=="")s=this.resourcePath;else if(this.path!==""){let u=Hi.extractUrlBase(e);s=Hi.resolveURL(u,this.path)}else s=Hi.extractUrlBase(e);this.manager.itemStart(e);let o=function(u){i?i(u):console.error(u),r.manager.itemError(e),r.manager.itemEnd(e)},l=new Ao(this.manager);l.setPriority(this.priority),l.setCache(this.cache),l.setPath(this.path),l.setResponseType("arraybuffer"),l.setRequestHeader(this.requestHeader),l.setWithCredentials(this.withCredentials),l.load(e,function(u){try{r.parse(u,s,function(c){t(c),r.manager.itemEnd(e)},o)}catch(c){o(c)}},a,o)}setDRACOLoader(e){return this.dracoLoader=e,this}setKTX2Loader(e){return this.ktx2Loader=e,this}setMeshoptDecoder(e){return this.meshoptDecoder=e,this}register(e){return this.pluginCallbacks.indexOf(e)===-1&&this.pluginCallbacks.push(e),this}unregister(e){return this.pluginCallbacks.indexOf(e)!==-1&&this.pluginCallbacks.splice(this.pluginCallbacks.indexOf(e),1),this}parse(e,t,a,i){let r,s={},o={},l=new TextDecoder;if(typeof e=="string")r=JSON.parse(e);else if(e instanceof ArrayBuffer)if(l.decode(new Uint8Array(e,0,4))===QM){try{s[Je.KHR_BINARY_GLTF]=new Hx(e)}catch(d){i&&i(d);return}r=JSON.parse(s[Je.KHR_BINARY_GLTF].content)}else r=JSON.parse(l.decode(e));else r=e;if(r.asset===void 0||r.asset.version[0]<2){i&&i(new Error("THREE.GLTFLoader: Unsupported asset. glTF versions >=2.0 are supported."));return}let u=new Jx(r,{path:t||this.resourcePath||"",crossOrigin:this.crossOrigin,priority:this.priority,cache:this.cache,withCredentials:this.withCredentials,requestHeader:this.requestHeader,manager:this.manager,ktx2Loader:this.ktx2Loader,meshoptDecoder:this.meshoptDecoder});u.fileLoader.setRequestHeader(this.requestHeader);for(let c=0;c<this.pluginCallbacks.length;c++){let d=this.pluginCallbacks[c](u);d.name||console.error("THREE.GLTFLoader: Invalid plugin found: missing name"),o[d.name]=d,s[d.name]=!0}if(r.extensionsUsed)for(let c=0;c<r.extensionsUsed.length;++c){let d=r.extensionsUsed[c],h=r.extensionsRequired||[];switch(d){case Je.KHR_MATERIALS_UNLIT:s[d]=new Ix;break;case Je.KHR_DRACO_MESH_COMPRESSION:s[d]=new Wx(r,this.dracoLoader);break;case Je.KHR_TEXTURE_TRANSFORM:s[d]=new qx;break;case Je.KHR_MESH_QUANTIZATION:s[d]=new Xx;break;default:h.indexOf(d)>=0&&o[d]===void 0&&console.warn('THREE.GLTFLoader: Unknown extension "'+d+'".')}}u.setExtensions(s),u.setPlugins(o),u.parse(a,i)}parseAsync(e,t){let a=this;return new Promise(function(i,r){a.parse(e,t,i,r)})}};function QD(){let n={};return{get:function(e){return n[e]},add:function(e,t){n[e]=t},remove:function(e){delete n[e]},removeAll:function(){n={}}}}function Dt(n,e,t){let a=n.json.materials[e];return a.extensions&&a.extensions[t]?a.extensions[t]:null}var Je={KHR_BINARY_GLTF:"KHR_binary_glTF",KHR_DRACO_MESH_COMPRESSION:"KHR_draco_mesh_compression",KHR_LIGHTS_PUNCTUAL:"KHR_lights_punctual",KHR_MATERIALS_CLEARCOAT:"KHR_materials_clearcoat",KHR_MATERIALS_DIFFUSE_ROUGHNESS:"KHR_materials_diffuse_roughness",KHR_MATERIALS_DISPERSION:"KHR_materials_dispersion",KHR_MATERIALS_IOR:"KHR_materials_ior",KHR_MATERIALS_SHEEN:"KHR_materials_sheen",KHR_MATERIALS_SPECULAR:"KHR_materials_specular",KHR_MATERIALS_TRANSMISSION:"KHR_materials_transmission",KHR_MATERIALS_IRIDESCENCE:"KHR_materials_iridescence",KHR_MATERIALS_ANISOTROPY:"KHR_materials_anisotropy",KHR_MATERIALS_UNLIT:"KHR_materials_unlit",KHR_MATERIALS_VOLUME:"KHR_materials_volume",KHR_TEXTURE_BASISU:"KHR_texture_basisu",KHR_TEXTURE_TRANSFORM:"KHR_texture_transform",KHR_MESH_QUANTIZATION:"KHR_mesh_quantization",KHR_MATERIALS_EMISSIVE_STRENGTH:"KHR_materials_emissive_strength",EXT_MATERIALS_BUMP:"EXT_materials_bump",EXT_TEXTURE_WEBP:"EXT_texture_webp",EXT_TEXTURE_AVIF:"EXT_texture_avif",EXT_MESHOPT_COMPRESSION:"EXT_meshopt_compression",KHR_MESHOPT_COMPRESSION:"KHR_meshopt_compression",EXT_MESH_GPU_INSTANCING:"EXT_mesh_gpu_instancing"},wx=class{constructor(e){this.parser=e,this.name=Je.KHR_LIGHTS_PUNCTUAL,this.cache={refs:{},uses:{}}}_markDefs(){let e=this.parser,t=this.parser.json.nodes||[];for(let a=0,i=t.length;a<i;a++){let r=t[a];r.extensions&&r.extensions[this.name]&&r.extensions[this.name].light!==void 0&&e._addNodeRef(this.cache,r.extensions[this.name].light)}}_loadLight(e){let t=this.parser,a="light:"+e,i=t.cache.get(a);if(i)return i;let r=t.json,l=((r.extensions&&r.extensions[this.name]||{}).lights||[])[e],u,c=new Re(16777215);l.color!==void 0&&c.setRGB(l.color[0],l.color[1],l.color[2],Nn);let d=l.range!==void 0?l.range:0;switch(l.type){case"directional":u=new pr(c),u.target.position.set(0,0,-1),u.add(u.target);break;case"point":u=new su(c),u.distance=d;break;case"spot":u=new ru(c),u.distance=d,l.spot=l.spot||{},l.spot.innerConeAngle=l.spot.innerConeAngle!==void 0?l.spot.innerConeAngle:0,l.spot.outerConeAngle=l.spot.outerConeAngle!==void 0?l.spot.outerConeAngle:Math.PI/4,u.angle=l.spot.outerConeAngle,u.penumbra=1-l.spot.innerConeAngle/l.spot.outerConeAngle,u.target.position.set(0,0,-1),u.add(u.target);break;default:throw new Error("THREE.GLTFLoader: Unexpected light type: "+l.type)}return u.position.set(0,0,0),hi(u,l),l.intensity!==void 0&&(u.intensity=l.intensity),u.name=t.createUniqueName(l.name||"light_"+e),i=Promise.resolve(u),t.cache.add(a,i),i}getDependency(e,t){if(e==="light")return this._loadLight(t)}createNodeAttachment(e){let t=this,a=this.parser,r=a.json.nodes[e],o=(r.extensions&&r.extensions[this.name]||{}).light;return o===void 0?null:this._loadLight(o).then(function(l){return a._getNodeRef(t.cache,o,l)})}},Ix=class{constructor(){this.name=Je.KHR_MATERIALS_UNLIT}getMaterialType(){return ya}extendParams(e,t,a){let i=[];e.color=new Re(1,1,1),e.opacity=1;let r=t.pbrMetallicRoughness;if(r){if(Array.isArray(r.baseColorFactor)){let s=r.baseColorFactor;e.color.setRGB(s[0],s[1],s[2],Nn),e.opacity=s[3]}r.baseColorTexture!==void 0&&i.push(a.assignTexture(e,"map",r.baseColorTexture,jt))}return Promise.all(i)}},Ax=class{constructor(e){this.parser=e,this.name=Je.KHR_MATERIALS_EMISSIVE_STRENGTH}extendMaterialParams(e,t){let a=Dt(this.parser,e,this.name);return a===null||a.emissiveStrength!==void 0&&(t.emissiveIntensity=a.emissiveStrength),Promise.resolve()}},Ex=class{constructor(e){this.parser=e,this.name=Je.KHR_MATERIALS_CLEARCOAT}getMaterialType(e){return Dt(this.parser,e,this.name)!==null?On:null}extendMaterialParams(e,t){let a=Dt(this.parser,e,this.name);if(a===null)return Promise.resolve();let i=[];if(a.clearcoatFactor!==void 0&&(t.clearcoat=a.clearcoatFactor),a.clearcoatTexture!==void 0&&i.push(this.parser.assignTexture(t,"clearcoatMap",a.clearcoatTexture)),a.clearcoatRoughnessFactor!==void 0&&(t.clearcoatRoughness=a.clearcoatRoughnessFactor),a.clearcoatRoughnessTexture!==void 0&&i.push(this.parser.assignTexture(t,"clearcoatRoughnessMap",a.clearcoatRoughnessTexture)),a.clearcoatNormalTexture!==void 0&&(i.push(this.parser.assignTexture(t,"clearcoatNormalMap",a.clearcoatNormalTexture)),a.clearcoatNormalTexture.scale!==void 0)){let r=a.clearcoatNormalTexture.scale;t.clearcoatNormalScale=new Ie(r,r)}return Promise.all(i)}},Cx=class{constructor(e){this.parser=e,this.name=Je.KHR_MATERIALS_DIFFUSE_ROUGHNESS}getMaterialType(e){return Dt(this.parser,e,this.name)!==null?On:null}extendMaterialParams(e,t){let a=Dt(this.parser,e,this.name);if(a===null)return Promise.resolve();let i=[];return t.diffuseRoughness=a.diffuseRoughnessFactor!==void 0?a.diffuseRoughnessFactor:0,a.diffuseRoughnessTexture!==void 0&&i.push(this.parser.assignTexture(t,"diffuseRoughnessMap",a.diffuseRoughnessTexture)),Promise.all(i)}},Tx=class{constructor(e){this.parser=e,this.name=Je.KHR_MATERIALS_DISPERSION}getMaterialType(e){return Dt(this.parser,e,this.name)!==null?On:null}extendMaterialParams(e,t){let a=Dt(this.parser,e,this.name);return a===null||(t.dispersion=a.dispersion!==void 0?a.dispersion:0),Promise.resolve()}},Rx=class{constructor(e){this.parser=e,this.name=Je.KHR_MATERIALS_IRIDESCENCE}getMaterialType(e){return Dt(this.parser,e,this.name)!==null?On:null}extendMaterialParams(e,t){let a=Dt(this.parser,e,this.name);if(a===null)return Promise.resolve();let i=[];return a.iridescenceFactor!==void 0&&(t.iridescence=a.iridescenceFactor),a.iridescenceTexture!==void 0&&i.push(this.parser.assignTexture(t,"iridescenceMap",a.iridescenceTexture)),a.iridescenceIor!==void 0&&(t.iridescenceIOR=a.iridescenceIor),a.iridescenceThicknessMinimum!==void 0&&(t.iridescenceThicknessMinimum=a.iridescenceThicknessMinimum),a.iridescenceThicknessMaximum!==void 0&&(t.iridescenceThicknessMaximum=a.iridescenceThicknessMaximum),a.iridescenceThicknessTexture!==void 0&&i.push(this.parser.assignTexture(t,"iridescenceThicknessMap",a.iridescenceThicknessTexture)),Promise.all(i)}},Px=class{constructor(e){this.parser=e,this.name=Je.KHR_MATERIALS_SHEEN}getMaterialType(e){return Dt(this.parser,e,this.name)!==null?On:null}extendMaterialParams(e,t){let a=Dt(this.parser,e,this.name);if(a===null)return Promise.resolve();let i=[];if(t.sheenColor=new Re(0,0,0),t.sheenRoughness=0,t.sheen=1,a.sheenColorFactor!==void 0){let r=a.sheenColorFactor;t.sheenColor.setRGB(r[0],r[1],r[2],Nn)}return a.sheenRoughnessFactor!==void 0&&(t.sheenRoughness=a.sheenRoughnessFactor),a.sheenColorTexture!==void 0&&i.push(this.parser.assignTexture(t,"sheenColorMap",a.sheenColorTexture,jt)),a.sheenRoughnessTexture!==void 0&&i.push(this.parser.assignTexture(t,"sheenRoughnessMap",a.sheenRoughnessTexture)),Promise.all(i)}},Dx=class{constructor(e){this.parser=e,this.name=Je.KHR_MATERIALS_TRANSMISSION}getMaterialType(e){return Dt(this.parser,e,this.name)!==null?On:null}extendMaterialParams(e,t){let a=Dt(this.parser,e,this.name);if(a===null)return Promise.resolve();let i=[];return a.transmissionFactor!==void 0&&(t.transmission=a.transmissionFactor),a.transmissionTexture!==void 0&&i.push(this.parser.assignTexture(t,"transmissionMap",a.transmissionTexture)),Promise.all(i)}},Nx=class{constructor(e){this.parser=e,this.name=Je.KHR_MATERIALS_VOLUME}getMaterialType(e){return Dt(this.parser,e,this.name)!==null?On:null}extendMaterialParams(e,t){let a=Dt(this.parser,e,this.name);if(a===null)return Promise.resolve();let i=[];t.thickness=a.thicknessFactor!==void 0?a.thicknessFactor:0,a.thicknessTexture!==void 0&&i.push(this.parser.assignTexture(t,"thicknessMap",a.thicknessTexture)),t.attenuationDistance=a.attenuationDistance||1/0;let r=a.attenuationColor||[1,1,1];return t.attenuationColor=new Re().setRGB(r[0],r[1],r[2],Nn),Promise.all(i)}},Fx=class{constructor(e){this.parser=e,this.name=Je.KHR_MATERIALS_IOR}getMaterialType(e){return Dt(this.parser,e,this.name)!==null?On:null}extendMaterialParams(e,t){let a=Dt(this.parser,e,this.name);return a===null||(t.ior=a.ior!==void 0?a.ior:1.5,t.ior===0&&(t.ior=1e3)),Promise.resolve()}},Ox=class{constructor(e){this.parser=e,this.name=Je.KHR_MATERIALS_SPECULAR}getMaterialType(e){return Dt(this.parser,e,this.name)!==null?On:null}extendMaterialParams(e,t){let a=Dt(this.parser,e,this.name);if(a===null)return Promise.resolve();let i=[];t.specularIntensity=a.specularFactor!==void 0?a.specularFactor:1,a.specularTexture!==void 0&&i.push(this.parser.assignTexture(t,"specularIntensityMap",a.specularTexture));let r=a.specularColorFactor||[1,1,1];return t.specularColor=new Re().setRGB(r[0],r[1],r[2],Nn),a.specularColorTexture!==void 0&&i.push(this.parser.assignTexture(t,"specularColorMap",a.specularColorTexture,jt)),Promise.all(i)}},Bx=class{constructor(e){this.parser=e,this.name=Je.EXT_MATERIALS_BUMP}getMaterialType(e){return Dt(this.parser,e,this.name)!==null?On:null}extendMaterialParams(e,t){let a=Dt(this.parser,e,this.name);if(a===null)return Promise.resolve();let i=[];return t.bumpScale=a.bumpFactor!==void 0?a.bumpFactor:1,a.bumpTexture!==void 0&&i.push(this.parser.assignTexture(t,"bumpMap",a.bumpTexture)),Promise.all(i)}},Ux=class{constructor(e){this.parser=e,this.name=Je.KHR_MATERIALS_ANISOTROPY}getMaterialType(e){return Dt(this.parser,e,this.name)!==null?On:null}extendMaterialParams(e,t){let a=Dt(this.parser,e,this.name);if(a===null)return Promise.resolve();let i=[];return a.anisotropyStrength!==void 0&&(t.anisotropy=a.anisotropyStrength),a.anisotropyRotation!==void 0&&(t.anisotropyRotation=a.anisotropyRotation),a.anisotropyTexture!==void 0&&i.push(this.parser.assignTexture(t,"anisotropyMap",a.anisotropyTexture)),Promise.all(i)}},kx=class{constructor(e){this.parser=e,this.name=Je.KHR_TEXTURE_BASISU}loadTexture(e){let t=this.parser,a=t.json,i=a.textures[e];if(!i.extensions||!i.extensions[this.name])return null;let r=i.extensions[this.name],s=t.options.ktx2Loader;if(!s){if(a.extensionsRequired&&a.extensionsRequired.indexOf(this.name)>=0)throw new Error("THREE.GLTFLoader: setKTX2Loader must be called before loading KTX2 textures");return null}return t.loadTextureImage(e,r.source,s)}},Gx=class{constructor(e){this.parser=e,this.name=Je.EXT_TEXTURE_WEBP}loadTexture(e){let t=this.name,a=this.parser,i=a.json,r=i.textures[e];if(!r.extensions||!r.extensions[t])return null;let s=r.extensions[t],o=i.images[s.source],l=a.textureLoader;if(o.uri){let u=a.options.manager.getHandler(o.uri);u!==null&&(l=u)}return a.loadTextureImage(e,s.source,l)}},zx=class{constructor(e){this.parser=e,this.name=Je.EXT_TEXTURE_AVIF}loadTexture(e){let t=this.name,a=this.parser,i=a.json,r=i.textures[e];if(!r.extensions||!r.extensions[t])return null;let s=r.extensions[t],o=i.images[s.source],l=a.textureLoader;if(o.uri){let u=a.options.manager.getHandler(o.uri);u!==null&&(l=u)}return a.loadTextureImage(e,s.source,l)}},Ch=class{constructor(e,t){this.name=t,this.parser=e}loadBufferView(e){let t=this.parser.json,a=t.bufferViews[e];if(a.extensions&&a.extensions[this.name]){let i=a.extensions[this.name],r=this.parser.getDependency("buffer",i.buffer),s=this.parser.options.meshoptDecoder;if(!s||!s.supported){if(t.extensionsRequired&&t.extensionsRequired.indexOf(this.name)>=0)throw new Error("THREE.GLTFLoader: setMeshoptDecoder must be called before loading compressed files");return null}return r.then(function(o){let l=i.byteOffset||0,u=i.byteLength||0,c=i.count,d=i.byteStride,h=new Uint8Array(o,l,u);return s.decodeGltfBufferAsync?s.decodeGltfBufferAsync(c,d,h,i.mode,i.filter).then(function(f){return f.buffer}):s.ready.then(function(){let f=new ArrayBuffer(c*d);return s.decodeGltfBuffer(new Uint8Array(f),c,d,h,i.mode,i.filter),f})})}else return null}},Vx=class{constructor(e){this.name=Je.EXT_MESH_GPU_INSTANCING,this.parser=e}createNodeMesh(e){let t=this.parser.json,a=t.nodes[e];if(!a.extensions||!a.extensions[this.name]||a.mesh===void 0)return null;let i=t.meshes[a.mesh];for(let u of i.primitives)if(u.mode!==wa.TRIANGLES&&u.mode!==wa.TRIANGLE_STRIP&&u.mode!==wa.TRIANGLE_FAN&&u.mode!==void 0)return null;let s=a.extensions[this.name].attributes,o=[],l={};for(let u in s)o.push(this.parser.getDependency("accessor",s[u]).then(c=>(l[u]=c,l[u])));return o.length<1?null:(o.push(this.parser.createNodeMesh(e)),Promise.all(o).then(u=>{let c=u.pop(),d=c.isGroup?c.children:[c],h=u[0].count,f=[];for(let p of d){let y=new Ge,m=new R,g=new mt,v=new R(1,1,1),A=new ql(p.geometry,p.material,h);for(let w=0;w<h;w++)l.TRANSLATION&&m.fromBufferAttribute(l.TRANSLATION,w),l.ROTATION&&g.fromBufferAttribute(l.ROTATION,w),l.SCALE&&v.fromBufferAttribute(l.SCALE,w),A.setMatrixAt(w,y.compose(m,g,v));let M=null;for(let w in l)if(w==="_COLOR_0"){let b=l[w];A.instanceColor=new Oi(b.array,b.itemSize,b.normalized)}else if(w!=="TRANSLATION"&&w!=="ROTATION"&&w!=="SCALE"){if(M===null){let x=A.geometry;M=new Xt,M.name=x.name;for(let L in x.attributes)M.setAttribute(L,x.attributes[L]);for(let L in x.morphAttributes)M.morphAttributes[L]=x.morphAttributes[L];x.index!==null&&M.setIndex(x.index),M.morphTargetsRelative=x.morphTargetsRelative;for(let L of x.groups)M.addGroup(L.start,L.count,L.materialIndex);x.boundingBox!==null&&(M.boundingBox=x.boundingBox.clone()),x.boundingSphere!==null&&(M.boundingSphere=x.boundingSphere.clone()),M.drawRange.start=x.drawRange.start,M.drawRange.count=x.drawRange.count,M.userData=Object.assign({},x.userData),A.geometry=M}let b=l[w];M.setAttribute(w,new Oi(b.array,b.itemSize,b.normalized))}Bt.prototype.copy.call(A,p),this.parser.assignFinalMaterial(A),f.push(A)}return c.isGroup?(c.clear(),c.add(...f),c):f[0]}))}},QM="glTF",Uu=12,KM={JSON:1313821514,BIN:5130562},Hx=class{constructor(e){this.name=Je.KHR_BINARY_GLTF,this.content=null,this.body=null;let t=new DataView(e,0,Uu),a=new TextDecoder;if(this.header={magic:a.decode(new Uint8Array(e.slice(0,4))),version:t.getUint32(4,!0),length:t.getUint32(8,!0)},this.header.magic!==QM)throw new Error("THREE.GLTFLoader: Unsupported glTF-Binary header.");if(this.header.version<2)throw new Error("THREE.GLTFLoader: Legacy binary file detected.");let i=this.header.length-Uu,r=new DataView(e,Uu),s=0;for(;s<i;){let o=r.getUint32(s,!0);s+=4;let l=r.getUint32(s,!0);if(s+=4,l===KM.JSON){let u=new Uint8Array(e,Uu+s,o);this.content=a.decode(u)}else if(l===KM.BIN){let u=Uu+s;this.body=e.slice(u,u+o)}s+=o}if(this.content===null)throw new Error("THREE.GLTFLoader: JSON content not found.")}},Wx=class{constructor(e,t){if(!t)throw new Error("THREE.GLTFLoader: No DRACOLoader instance provided.");this.name=Je.KHR_DRACO_MESH_COMPRESSION,this.json=e,this.dracoLoader=t,this.dracoLoader.preload()}decodePrimitive(e,t){let a=this.json,i=this.dracoLoader,r=e.extensions[this.name].bufferView,s=e.extensions[this.name].attributes,o={},l={},u={};for(let c in s){let d=Zx[c]||c.toLowerCase();o[d]=s[c]}for(let c in e.attributes){let d=Zx[c]||c.toLowerCase();if(s[c]!==void 0){let h=a.accessors[e.attributes[c]],f=Yo[h.componentType];u[d]=f.name,l[d]=h.normalized===!0}}return t.getDependency("bufferView",r).then(function(c){return new Promise(function(d,h){i.decodeDracoFile(c,function(f){for(let p in f.attributes){let y=f.attributes[p],m=l[p];m!==void 0&&(y.normalized=m)}d(f)},o,u,Nn,h)})})}},qx=class{constructor(){this.name=Je.KHR_TEXTURE_TRANSFORM}extendTexture(e,t){if((t.texCoord===void 0||t.texCoord===e.channel)&&t.offset===void 0&&t.rotation===void 0&&t.scale===void 0)return e;if(e=e.clone(),t.texCoord!==void 0&&(e.channel=t.texCoord),t.offset!==void 0&&e.offset.fromArray(t.offset),t.rotation!==void 0&&(e.rotation=t.rotation),t.scale!==void 0&&e.repeat.fromArray(t.scale),t.rotation!==void 0){let a=Math.cos(e.rotation),i=Math.sin(e.rotation);e.matrix.set(e.repeat.x*a,e.repeat.y*i,e.offset.x,-e.repeat.x*i,e.repeat.y*a,e.offset.y,0,0,1),e.matrixAutoUpdate=!1}return e.needsUpdate=!0,e}},Xx=class{constructor(){this.name=Je.KHR_MESH_QUANTIZATION}},Th=class extends ei{constructor(e,t,a,i){super(e,t,a,i)}copySampleValue_(e){let t=this.resultBuffer,a=this.sampleValues,i=this.valueSize,r=e*i*3+i;for(let s=0;s!==i;s++)t[s]=a[r+s];return t}interpolate_(e,t,a,i){let r=this.resultBuffer,s=this.sampleValues,o=this.valueSize,l=o*2,u=o*3,c=i-t,d=(a-t)/c,h=d*d,f=h*d,p=e*u,y=p-u,m=-2*f+3*h,g=f-h,v=1-m,A=g-h+d;for(let M=0;M!==o;M++){let w=s[y+M+o],b=s[y+M+l]*c,x=s[p+M+o],L=s[p+M]*c;r[M]=v*w+A*b+m*x+g*L}return r}},eN=new mt,Yx=class extends Th{interpolate_(e,t,a,i){let r=super.interpolate_(e,t,a,i);return eN.fromArray(r).normalize().toArray(r),r}},wa={FLOAT:5126,FLOAT_MAT3:35675,FLOAT_MAT4:35676,FLOAT_VEC2:35664,FLOAT_VEC3:35665,FLOAT_VEC4:35666,LINEAR:9729,REPEAT:10497,SAMPLER_2D:35678,POINTS:0,LINES:1,LINE_LOOP:2,LINE_STRIP:3,TRIANGLES:4,TRIANGLE_STRIP:5,TRIANGLE_FAN:6,UNSIGNED_BYTE:5121,UNSIGNED_SHORT:5123},Yo={5120:Int8Array,5121:Uint8Array,5122:Int16Array,5123:Uint16Array,5125:Uint32Array,5126:Float32Array},JM={9728:vt,9729:en,9984:Po,9985:Sf,9986:gu,9987:ii},$M={33071:pa,33648:po,10497:ur},bx={SCALAR:1,VEC2:2,VEC3:3,VEC4:4,MAT2:4,MAT3:9,MAT4:16},Zx={POSITION:"position",NORMAL:"normal",TANGENT:"tangent",TEXCOORD_0:"uv",TEXCOORD_1:"uv1",TEXCOORD_2:"uv2",TEXCOORD_3:"uv3",COLOR_0:"color",WEIGHTS_0:"skinWeight",JOINTS_0:"skinIndex"},Er={scale:"scale",translation:"position",rotation:"quaternion",weights:"morphTargetInfluences"},tN={CUBICSPLINE:void 0,LINEAR:ns,STEP:ts},Mx={OPAQUE:"OPAQUE",MASK:"MASK",BLEND:"BLEND"};function nN(n){return n.DefaultMaterial===void 0&&(n.DefaultMaterial=new Ui({color:16777215,emissive:0,metalness:1,roughness:1,transparent:!1,depthTest:!0,side:ni})),n.DefaultMaterial}function xs(n,e,t){for(let a in t.extensions)n[a]===void 0&&(e.userData.gltfExtensions=e.userData.gltfExtensions||{},e.userData.gltfExtensions[a]=t.extensions[a])}function hi(n,e){e.extras!==void 0&&(typeof e.extras=="object"?Object.assign(n.userData,e.extras):console.warn("THREE.GLTFLoader: Ignoring primitive type .extras, "+e.extras))}function aN(n,e,t){let a=!1,i=!1,r=!1;for(let u=0,c=e.length;u<c;u++){let d=e[u];if(d.POSITION!==void 0&&(a=!0),d.NORMAL!==void 0&&(i=!0),d.COLOR_0!==void 0&&(r=!0),a&&i&&r)break}if(!a&&!i&&!r)return Promise.resolve(n);let s=[],o=[],l=[];for(let u=0,c=e.length;u<c;u++){let d=e[u];if(a){let h=d.POSITION!==void 0?t.getDependency("accessor",d.POSITION):n.attributes.position;s.push(h)}if(i){let h=d.NORMAL!==void 0?t.getDependency("accessor",d.NORMAL):n.attributes.normal;o.push(h)}if(r){let h=d.COLOR_0!==void 0?t.getDependency("accessor",d.COLOR_0):n.attributes.color;l.push(h)}}return Promise.all([Promise.all(s),Promise.all(o),Promise.all(l)]).then(function(u){let c=u[0],d=u[1],h=u[2];return a&&(n.morphAttributes.position=c),i&&(n.morphAttributes.normal=d),r&&(n.morphAttributes.color=h),n.morphTargetsRelative=!0,n})}function iN(n,e){if(n.updateMorphTargets(),e.weights!==void 0)for(let t=0,a=e.weights.length;t<a;t++)n.morphTargetInfluences[t]=e.weights[t];if(e.extras&&Array.isArray(e.extras.targetNames)){let t=e.extras.targetNames;if(n.morphTargetInfluences.length===t.length){n.morphTargetDictionary={};for(let a=0,i=t.length;a<i;a++)n.morphTargetDictionary[t[a]]=a}else console.warn("THREE.GLTFLoader: Invalid extras.targetNames length. Ignoring names.")}}function rN(n){let e,t=n.extensions&&n.extensions[Je.KHR_DRACO_MESH_COMPRESSION];if(t?e="draco:"+t.bufferView+":"+t.indices+":"+Lx(t.attributes):e=n.indices+":"+Lx(n.attributes)+":"+n.mode,n.targets!==void 0)for(let a=0,i=n.targets.length;a<i;a++)e+=":"+Lx(n.targets[a]);return e}function Lx(n){let e="",t=Object.keys(n).sort();for(let a=0,i=t.length;a<i;a++)e+=t[a]+":"+n[t[a]]+";";return e}function Kx(n){switch(n){case Int8Array:return 1/127;case Uint8Array:return 1/255;case Int16Array:return 1/32767;case Uint16Array:return 1/65535;default:throw new Error("THREE.GLTFLoader: Unsupported normalized accessor component type.")}}function sN(n){return n.search(/\.jpe?g($|\?)/i)>0||n.search(/^data\:image\/jpeg/)===0?"image/jpeg":n.search(/\.webp($|\?)/i)>0||n.search(/^data\:image\/webp/)===0?"image/webp":n.search(/\.ktx2($|\?)/i)>0||n.search(/^data\:image\/ktx2/)===0?"image/ktx2":"image/png"}var oN=new Ge,Jx=class{constructor(e={},t={}){this.json=e,this.extensions={},this.plugins={},this.options=t,this.cache=new QD,this.associations=new Map,this.primitiveCache={},this.nodeCache={},this.meshCache={refs:{},uses:{}},this.cameraCache={refs:{},uses:{}},this.lightCache={refs:{},uses:{}},this.sourceCache={},this.textureCache={},this.nodeNamesUsed=new Map;let a=!1,i=-1,r=!1,s=-1;if(typeof navigator<"u"&&typeof navigator.userAgent<"u"){let o=navigator.userAgent;a=/^((?!chrome|android).)*safari/i.test(o)===!0;let l=o.match(/Version\/(\d+)/);i=a&&l?parseInt(l[1],10):-1,r=o.indexOf("Firefox")>-1,s=r?o.match(/Firefox\/([0-9]+)\./)[1]:-1}typeof createImageBitmap>"u"||a&&i<17||r&&s<98?(this.textureLoader=new nu(this.options.manager),this.textureLoader.setPriority(this.options.priority),this.textureLoader.setCache(this.options.cache)):(this.textureLoader=new lu(this.options.manager),this.textureLoader.setPriority(this.options.priority),this.textureLoader.setCache(this.options.cache)),this.textureLoader.setCrossOrigin(this.options.crossOrigin),this.textureLoader.setWithCredentials(this.options.withCredentials),this.textureLoader.setRequestHeader(this.options.requestHeader),this.fileLoader=new Ao(this.options.manager),this.fileLoader.setPriority(this.options.priority),this.fileLoader.setCache(this.options.cache),this.fileLoader.setResponseType("arraybuffer"),(this.options.withCredentials||this.options.crossOrigin==="use-credentials")&&this.fileLoader.setWithCredentials(!0)}setExtensions(e){this.extensions=e}setPlugins(e){this.plugins=e}parse(e,t){let a=this,i=this.json,r=this.extensions;this.cache.removeAll(),this.nodeCache={},this._invokeAll(function(s){return s._markDefs&&s._markDefs()}),Promise.all(this._invokeAll(function(s){return s.beforeRoot&&s.beforeRoot()})).then(function(){return Promise.all([a.getDependencies("scene"),a.getDependencies("animation"),a.getDependencies("camera")])}).then(function(s){let o={scene:s[0][i.scene||0],scenes:s[0],animations:s[1],cameras:s[2],asset:i.asset,parser:a,userData:{}};return xs(r,o,i),hi(o,i),Promise.all(a._invokeAll(function(l){return l.afterRoot&&l.afterRoot(o)})).then(function(){for(let l of o.scenes)l.updateMatrixWorld();e(o)})}).catch(t)}_markDefs(){let e=this.json.nodes||[],t=this.json.skins||[],a=this.json.meshes||[];for(let i=0,r=t.length;i<r;i++){let s=t[i].joints;for(let o=0,l=s.length;o<l;o++)e[s[o]].isBone=!0}for(let i=0,r=e.length;i<r;i++){let s=e[i];s.mesh!==void 0&&(this._addNodeRef(this.meshCache,s.mesh),s.skin!==void 0&&(a[s.mesh].isSkinnedMesh=!0)),s.camera!==void 0&&this._addNodeRef(this.cameraCache,s.camera)}}_addNodeRef(e,t){t!==void 0&&(e.refs[t]===void 0&&(e.refs[t]=e.uses[t]=0),e.refs[t]++)}_getNodeRef(e,t,a){if(e.refs[t]<=1)return a;let i=a.clone(),r=(s,o)=>{let l=this.associations.get(s);l!=null&&this.associations.set(o,l);for(let[u,c]of s.children.entries())r(c,o.children[u])};return r(a,i),i.name+="_instance_"+e.uses[t]++,i}_invokeOne(e){let t=Object.values(this.plugins);t.push(this);for(let a=0;a<t.length;a++){let i=e(t[a]);if(i)return i}return null}_invokeAll(e){let t=Object.values(this.plugins);t.unshift(this);let a=[];for(let i=0;i<t.length;i++){let r=e(t[i]);r&&a.push(r)}return a}getDependency(e,t){let a=e+":"+t,i=this.cache.get(a);if(!i){switch(e){case"scene":i=this.loadScene(t);break;case"node":i=this._invokeOne(function(r){return r.loadNode&&r.loadNode(t)});break;case"mesh":i=this._invokeOne(function(r){return r.loadMesh&&r.loadMesh(t)});break;case"accessor":i=this.loadAccessor(t);break;case"bufferView":i=this._invokeOne(function(r){return r.loadBufferView&&r.loadBufferView(t)});break;case"buffer":i=this.loadBuffer(t);break;case"material":i=this._invokeOne(function(r){return r.loadMaterial&&r.loadMaterial(t)});break;case"texture":i=this._invokeOne(function(r){return r.loadTexture&&r.loadTexture(t)});break;case"skin":i=this.loadSkin(t);break;case"animation":i=this._invokeOne(function(r){return r.loadAnimation&&r.loadAnimation(t)});break;case"camera":i=this.loadCamera(t);break;default:if(i=this._invokeOne(function(r){return r!=this&&r.getDependency&&r.getDependency(e,t)}),!i)throw new Error("Unknown type: "+e);break}this.cache.add(a,i)}return i}getDependencies(e){let t=this.cache.get(e);if(!t){let a=this,i=this.json[e+(e==="mesh"?"es":"s")]||[];t=Promise.all(i.map(function(r,s){return a.getDependency(e,s)})),this.cache.add(e,t)}return t}loadBuffer(e){let t=this.json.buffers[e],a=this.fileLoader;if(t.type&&t.type!=="arraybuffer")throw new Error("THREE.GLTFLoader: "+t.type+" buffer type is not supported.");if(t.uri===void 0&&e===0)return Promise.resolve(this.extensions[Je.KHR_BINARY_GLTF].body);let i=this.options;return new Promise(function(r,s){a.load(Hi.resolveURL(t.uri,i.path),r,void 0,function(){s(new Error('THREE.GLTFLoader: Failed to load buffer "'+t.uri+'".'))})})}loadBufferView(e){let t=this.json.bufferViews[e];return this.getDependency("buffer",t.buffer).then(function(a){let i=t.byteLength||0,r=t.byteOffset||0;return a.slice(r,r+i)})}loadAccessor(e){let t=this,a=this.json,i=this.json.accessors[e];if(i.bufferView===void 0&&i.sparse===void 0){let s=bx[i.type],o=Yo[i.componentType],l=i.normalized===!0,u=new o(i.count*s);return Promise.resolve(new mn(u,s,l))}let r=[];return i.bufferView!==void 0?r.push(this.getDependency("bufferView",i.bufferView)):r.push(null),i.sparse!==void 0&&(r.push(this.getDependency("bufferView",i.sparse.indices.bufferView)),r.push(this.getDependency("bufferView",i.sparse.values.bufferView))),Promise.all(r).then(function(s){let o=s[0],l=bx[i.type],u=Yo[i.componentType],c=u.BYTES_PER_ELEMENT,d=c*l,h=i.byteOffset||0,f=i.bufferView!==void 0?a.bufferViews[i.bufferView].byteStride:void 0,p=i.normalized===!0,y,m;if(f&&f!==d){let g=Math.floor(h/f),v="InterleavedBuffer:"+i.bufferView+":"+i.componentType+":"+g+":"+i.count,A=t.cache.get(v);A||(y=new u(o,g*f,i.count*f/c),A=new is(y,f/c),t.cache.add(v,A)),m=new qn(A,l,h%f/c,p)}else o===null?y=new u(i.count*l):y=new u(o,h,i.count*l),m=new mn(y,l,p);if(i.sparse!==void 0){let g=bx.SCALAR,v=Yo[i.sparse.indices.componentType],A=i.sparse.indices.byteOffset||0,M=i.sparse.values.byteOffset||0,w=new v(s[1],A,i.sparse.count*g),b=new u(s[2],M,i.sparse.count*l);o!==null&&(m=new mn(m.array.slice(),m.itemSize,m.normalized)),m.normalized=!1;for(let x=0,L=w.length;x<L;x++){let O=w[x];if(m.setX(O,b[x*l]),l>=2&&m.setY(O,b[x*l+1]),l>=3&&m.setZ(O,b[x*l+2]),l>=4&&m.setW(O,b[x*l+3]),l>=5)throw new Error("THREE.GLTFLoader: Unsupported itemSize in sparse BufferAttribute.")}m.normalized=p}return m})}loadTexture(e){let t=this.json,a=this.options,r=t.textures[e].source,s=t.images[r],o=this.textureLoader;if(s.uri){let l=a.manager.getHandler(s.uri);l!==null&&(o=l)}return this.loadTextureImage(e,r,o)}loadTextureImage(e,t,a){let i=this,r=this.json,s=r.textures[e],o=r.images[t],l=(o.uri||o.bufferView)+":"+s.sampler;if(this.textureCache[l])return this.textureCache[l];let u=this.loadImageSource(t,a).then(function(c){c.flipY=!1,c.name=s.name||o.name||"",c.name===""&&typeof o.uri=="string"&&o.uri.startsWith("data:image/")===!1&&(c.name=o.uri);let h=(r.samplers||{})[s.sampler]||{};return c.magFilter=JM[h.magFilter]||en,c.minFilter=JM[h.minFilter]||ii,c.wrapS=$M[h.wrapS]||ur,c.wrapT=$M[h.wrapT]||ur,c.generateMipmaps=!c.isCompressedTexture&&c.minFilter!==vt&&c.minFilter!==en,i.associations.set(c,{textures:e}),c}).catch(function(){return null});return this.textureCache[l]=u,u}loadImageSource(e,t){let a=this,i=this.json,r=this.options;if(this.sourceCache[e]!==void 0)return this.sourceCache[e].then(h=>h.clone());let s=i.images[e],o=self.URL||self.webkitURL,l=s.uri||"",u=!1,c;if(t.isKTX2Loader===!0&&s.bufferView!==void 0)c=a.getDependency("bufferView",s.bufferView).then(function(h){return new Promise(function(f,p){t.parse(h,f,p)})});else{if(s.bufferView!==void 0)l=a.getDependency("bufferView",s.bufferView).then(function(h){u=!0;let f=new Blob([h],{type:s.mimeType});return l=o.createObjectURL(f),l});else if(s.uri===void 0)throw new Error("THREE.GLTFLoader: Image "+e+" is missing URI and bufferView");c=Promise.resolve(l).then(function(h){return new Promise(function(f,p){let y=f;t.isImageBitmapLoader===!0&&(y=function(m){let g=new ln(m);g.needsUpdate=!0,f(g)}),t.load(Hi.resolveURL(h,r.path),y,void 0,p)})})}let d=c.then(function(h){return u===!0&&o.revokeObjectURL(l),hi(h,s),h.userData.mimeType=s.mimeType||sN(s.uri),h}).catch(function(h){throw console.error("THREE.GLTFLoader: Couldn't load texture",l),h});return this.sourceCache[e]=d,d}assignTexture(e,t,a,i){let r=this;return this.getDependency("texture",a.index).then(function(s){if(!s)return null;if(a.texCoord!==void 0&&a.texCoord>0&&(s=s.clone(),s.channel=a.texCoord),r.extensions[Je.KHR_TEXTURE_TRANSFORM]){let o=a.extensions!==void 0?a.extensions[Je.KHR_TEXTURE_TRANSFORM]:void 0;if(o){let l=r.associations.get(s);s=r.extensions[Je.KHR_TEXTURE_TRANSFORM].extendTexture(s,o),r.associations.set(s,l)}}return i!==void 0&&(s.colorSpace=i),e[t]=s,s})}assignFinalMaterial(e){let t=e.geometry,a=e.material,i=t.attributes.tangent===void 0,r=t.attributes.color!==void 0,s=t.attributes.normal===void 0;if(e.isPoints){let o="PointsMaterial:"+a.uuid,l=this.cache.get(o);l||(l=new Io,Fn.prototype.copy.call(l,a),l.color.copy(a.color),l.map=a.map,l.sizeAttenuation=!1,this.cache.add(o,l)),a=l}else if(e.isLine){let o="LineBasicMaterial:"+a.uuid,l=this.cache.get(o);l||(l=new dr,Fn.prototype.copy.call(l,a),l.color.copy(a.color),l.map=a.map,this.cache.add(o,l)),a=l}if(i||r||s){let o="ClonedMaterial:"+a.uuid+":";i&&(o+="derivative-tangents:"),r&&(o+="vertex-colors:"),s&&(o+="flat-shading:");let l=this.cache.get(o);l||(l=a.clone(),r&&(l.vertexColors=!0),s&&(l.flatShading=!0),i&&(l.normalScale&&(l.normalScale.y*=-1),l.clearcoatNormalScale&&(l.clearcoatNormalScale.y*=-1)),this.cache.add(o,l),this.associations.set(l,this.associations.get(a))),a=l}e.material=a}getMaterialType(){return Ui}loadMaterial(e){let t=this,a=this.json,i=this.extensions,r=a.materials[e],s,o={},l=r.extensions||{},u=[];if(l[Je.KHR_MATERIALS_UNLIT]){let d=i[Je.KHR_MATERIALS_UNLIT];s=d.getMaterialType(),u.push(d.extendParams(o,r,t))}else{let d=r.pbrMetallicRoughness||{};if(o.color=new Re(1,1,1),o.opacity=1,Array.isArray(d.baseColorFactor)){let h=d.baseColorFactor;o.color.setRGB(h[0],h[1],h[2],Nn),o.opacity=h[3]}d.baseColorTexture!==void 0&&u.push(t.assignTexture(o,"map",d.baseColorTexture,jt)),o.metalness=d.metallicFactor!==void 0?d.metallicFactor:1,o.roughness=d.roughnessFactor!==void 0?d.roughnessFactor:1,d.metallicRoughnessTexture!==void 0&&(u.push(t.assignTexture(o,"metalnessMap",d.metallicRoughnessTexture)),u.push(t.assignTexture(o,"roughnessMap",d.metallicRoughnessTexture))),s=this._invokeOne(function(h){return h.getMaterialType&&h.getMaterialType(e)}),u.push(Promise.all(this._invokeAll(function(h){return h.extendMaterialParams&&h.extendMaterialParams(e,o)})))}r.doubleSided===!0&&(o.side=Sa);let c=r.alphaMode||Mx.OPAQUE;if(c===Mx.BLEND?(o.transparent=!0,o.depthWrite=!1):(o.transparent=!1,c===Mx.MASK&&(o.alphaTest=r.alphaCutoff!==void 0?r.alphaCutoff:.5)),r.normalTexture!==void 0&&s!==ya&&(u.push(t.assignTexture(o,"normalMap",r.normalTexture)),o.normalScale=new Ie(1,1),r.normalTexture.scale!==void 0)){let d=r.normalTexture.scale;o.normalScale.set(d,d)}if(r.occlusionTexture!==void 0&&s!==ya&&(u.push(t.assignTexture(o,"aoMap",r.occlusionTexture)),r.occlusionTexture.strength!==void 0&&(o.aoMapIntensity=r.occlusionTexture.strength)),r.emissiveFactor!==void 0&&s!==ya){let d=r.emissiveFactor;o.emissive=new Re().setRGB(d[0],d[1],d[2],Nn)}return r.emissiveTexture!==void 0&&s!==ya&&u.push(t.assignTexture(o,"emissiveMap",r.emissiveTexture,jt)),Promise.all(u).then(function(){let d=new s(o);return r.name&&(d.name=r.name),hi(d,r),t.associations.set(d,{materials:e}),r.extensions&&xs(i,d,r),d})}createUniqueName(e){let t=yt.sanitizeNodeName(e||"");if(this.nodeNamesUsed.has(t)){let a=this.nodeNamesUsed.get(t)+1;return this.nodeNamesUsed.set(t,a),t+"_"+a}else return this.nodeNamesUsed.set(t,0),t}loadGeometries(e){let t=this,a=this.extensions,i=this.primitiveCache;function r(o){return a[Je.KHR_DRACO_MESH_COMPRESSION].decodePrimitive(o,t).then(function(l){return jM(l,o,t)})}let s=[];for(let o=0,l=e.length;o<l;o++){let u=e[o],c=rN(u),d=i[c];if(d)s.push(d.promise);else{let h;u.extensions&&u.extensions[Je.KHR_DRACO_MESH_COMPRESSION]?h=r(u):h=jM(new Xt,u,t),u.mode===wa.TRIANGLE_STRIP?h=h.then(f=>vx(f,Mu)):u.mode===wa.TRIANGLE_FAN&&(h=h.then(f=>vx(f,No))),i[c]={primitive:u,promise:h},s.push(h)}}return Promise.all(s)}loadMesh(e){let t=this,a=this.json,i=this.extensions,r=a.meshes[e],s=r.primitives,o=[];for(let l=0,u=s.length;l<u;l++){let c=s[l].material===void 0?nN(this.cache):this.getDependency("material",s[l].material);o.push(c)}return o.push(t.loadGeometries(s)),Promise.all(o).then(async function(l){let u=l.slice(0,l.length-1),c=l[l.length-1],d=[];for(let f=0,p=c.length;f<p;f++){let y=c[f],m=s[f],g,v=u[f];if(m.mode===wa.TRIANGLES||m.mode===wa.TRIANGLE_STRIP||m.mode===wa.TRIANGLE_FAN||m.mode===void 0){let A=r.isSkinnedMesh===!0,M=y.hasAttribute("skinIndex")&&y.hasAttribute("skinWeight");A&&M===!1&&console.warn("THREE.GLTFLoader: Missing skinIndex or skinWeight attributes. Skinning disabled."),g=A&&M?new Hl(y,v):new Pt(y,v),g.isSkinnedMesh===!0&&g.normalizeSkinWeights()}else if(m.mode===wa.LINES)g=new ss(y,v);else if(m.mode===wa.LINE_STRIP)g=new rs(y,v);else if(m.mode===wa.LINE_LOOP)g=new Xl(y,v);else if(m.mode===wa.POINTS)g=new Yl(y,v);else throw new Error("THREE.GLTFLoader: Primitive mode unsupported: "+m.mode);Object.keys(g.geometry.morphAttributes).length>0&&iN(g,r),g.name=t.createUniqueName(r.name||"mesh_"+e),hi(g,r),m.extensions&&xs(i,g,m),t.assignFinalMaterial(g),d.push(g)}for(let f=0,p=d.length;f<p;f++)t.associations.set(d[f],{meshes:e,primitives:f});if(d.length===1)return r.extensions&&xs(i,d[0],r),d[0];let h=new Wn;r.extensions&&xs(i,h,r),t.associations.set(h,{meshes:e});for(let f=0,p=d.length;f<p;f++)h.add(d[f]);return h})}loadCamera(e){let t,a=this.json.cameras[e],i=a[a.type];if(!i){console.warn("THREE.GLTFLoader: Missing camera parameters.");return}return a.type==="perspective"?t=new Qt(gn.radToDeg(i.yfov),i.aspectRatio||1,i.znear||1,i.zfar||2e6):a.type==="orthographic"&&(t=new us(-i.xmag,i.xmag,i.ymag,-i.ymag,i.znear,i.zfar)),a.name&&(t.name=this.createUniqueName(a.name)),hi(t,a),Promise.resolve(t)}loadSkin(e){let t=this.json.skins[e],a=[];for(let i=0,r=t.joints.length;i<r;i++)a.push(this._loadNodeShallow(t.joints[i]));return t.inverseBindMatrices!==void 0?a.push(this.getDependency("accessor",t.inverseBindMatrices)):a.push(null),Promise.all(a).then(function(i){let r=i.pop(),s=i,o=[],l=[];for(let u=0,c=s.length;u<c;u++){let d=s[u];if(d){o.push(d);let h=new Ge;r!==null&&h.fromArray(r.array,u*16),l.push(h)}else console.warn('THREE.GLTFLoader: Joint "%s" could not be found.',t.joints[u])}return new Wl(o,l)})}loadAnimation(e){let t=this.json,a=this,i=t.animations[e],r=i.name?i.name:"animation_"+e,s=[],o=[],l=[],u=[],c=[];for(let d=0,h=i.channels.length;d<h;d++){let f=i.channels[d],p=i.samplers[f.sampler],y=f.target,m=y.node,g=i.parameters!==void 0?i.parameters[p.input]:p.input,v=i.parameters!==void 0?i.parameters[p.output]:p.output;y.node!==void 0&&(s.push(this.getDependency("node",m)),o.push(this.getDependency("accessor",g)),l.push(this.getDependency("accessor",v)),u.push(p),c.push(y))}return Promise.all([Promise.all(s),Promise.all(o),Promise.all(l),Promise.all(u),Promise.all(c)]).then(function(d){let h=d[0],f=d[1],p=d[2],y=d[3],m=d[4],g=[];for(let A=0,M=h.length;A<M;A++){let w=h[A],b=f[A],x=p[A],L=y[A],O=m[A];if(w===void 0)continue;w.updateMatrix&&w.updateMatrix();let C=a._createAnimationTracks(w,b,x,L,O);if(C)for(let B=0;B<C.length;B++)g.push(C[B])}let v=new tu(r,void 0,g);return hi(v,i),v})}createNodeMesh(e){let t=this.json,a=this,i=t.nodes[e];return i.mesh===void 0?null:a.getDependency("mesh",i.mesh).then(function(r){let s=a._getNodeRef(a.meshCache,i.mesh,r);return i.weights!==void 0&&s.traverse(function(o){if(o.isMesh)for(let l=0,u=i.weights.length;l<u;l++)o.morphTargetInfluences[l]=i.weights[l]}),s})}loadNode(e){let t=this.json,a=this,i=t.nodes[e],r=a._loadNodeShallow(e),s=[],o=i.children||[];for(let u=0,c=o.length;u<c;u++)s.push(a.getDependency("node",o[u]));let l=i.skin===void 0?Promise.resolve(null):a.getDependency("skin",i.skin);return Promise.all([r,Promise.all(s),l]).then(function(u){let c=u[0],d=u[1],h=u[2];h!==null&&c.traverse(function(f){f.isSkinnedMesh&&f.bind(h,oN)});for(let f=0,p=d.length;f<p;f++)c.add(d[f]);if(c.userData.pivot!==void 0&&d.length>0){let f=c.userData.pivot,p=d[0];c.pivot=new R().fromArray(f),c.position.x-=f[0],c.position.y-=f[1],c.position.z-=f[2],p.position.set(0,0,0),delete c.userData.pivot}return c})}_loadNodeShallow(e){let t=this.json,a=this.extensions,i=this;if(this.nodeCache[e]!==void 0)return this.nodeCache[e];let r=t.nodes[e],s=r.name?i.createUniqueName(r.name):"",o=[],l=i._invokeOne(function(u){return u.createNodeMesh&&u.createNodeMesh(e)});return l&&o.push(l),r.camera!==void 0&&o.push(i.getDependency("camera",r.camera).then(function(u){return i._getNodeRef(i.cameraCache,r.camera,u)})),i._invokeAll(function(u){return u.createNodeAttachment&&u.createNodeAttachment(e)}).forEach(function(u){o.push(u)}),this.nodeCache[e]=Promise.all(o).then(function(u){let c;if(r.isBone===!0?c=new Lo:u.length>1?c=new Wn:u.length===1?c=u[0]:c=new Bt,c!==u[0])for(let d=0,h=u.length;d<h;d++)c.add(u[d]);if(r.name&&(c.userData.name=r.name,c.name=s),hi(c,r),r.extensions&&xs(a,c,r),r.matrix!==void 0){let d=new Ge;d.fromArray(r.matrix),c.applyMatrix4(d)}else r.translation!==void 0&&c.position.fromArray(r.translation),r.rotation!==void 0&&c.quaternion.fromArray(r.rotation),r.scale!==void 0&&c.scale.fromArray(r.scale);if(!i.associations.has(c))i.associations.set(c,{});else if(r.mesh!==void 0&&i.meshCache.refs[r.mesh]>1){let d=i.associations.get(c);i.associations.set(c,{...d})}return i.associations.get(c).nodes=e,c}),this.nodeCache[e]}loadScene(e){let t=this.extensions,a=this.json.scenes[e],i=this,r=new Wn;a.name&&(r.name=i.createUniqueName(a.name)),hi(r,a),a.extensions&&xs(t,r,a);let s=a.nodes||[],o=[];for(let l=0,u=s.length;l<u;l++)o.push(i.getDependency("node",s[l]));return Promise.all(o).then(function(l){for(let c=0,d=l.length;c<d;c++){let h=l[c];h.parent!==null?r.add(YM(h)):r.add(h)}let u=c=>{let d=new Map;for(let[h,f]of i.associations)(h instanceof Fn||h instanceof ln)&&d.set(h,f);return c.traverse(h=>{let f=i.associations.get(h);f!=null&&d.set(h,f)}),d};return i.associations=u(r),r})}_createAnimationTracks(e,t,a,i,r){let s=[],o=e.name?e.name:e.uuid,l=[];function u(f){f.morphTargetInfluences&&l.push(f.name?f.name:f.uuid)}Er[r.path]===Er.weights?(u(e),e.isGroup&&e.children.forEach(u)):l.push(o);let c;switch(Er[r.path]){case Er.weights:c=Gi;break;case Er.rotation:c=zi;break;case Er.translation:case Er.scale:c=hr;break;default:a.itemSize===1?c=Gi:c=hr;break}let d=i.interpolation!==void 0?tN[i.interpolation]:ns,h=this._getArrayFromAccessor(a);for(let f=0,p=l.length;f<p;f++){let y=new c(l[f]+"."+Er[r.path],t.array,h,d);i.interpolation==="CUBICSPLINE"&&this._createCubicSplineTrackInterpolant(y),s.push(y)}return s}_getArrayFromAccessor(e){let t=e.array;if(e.normalized){let a=Kx(t.constructor),i=new Float32Array(t.length);for(let r=0,s=t.length;r<s;r++)i[r]=t[r]*a;t=i}return t}_createCubicSplineTrackInterpolant(e){e.createInterpolant=function(a){let i=this instanceof zi?Yx:Th;return new i(this.times,this.values,this.getValueSize()/3,a)},e.createInterpolant.isInterpolantFactoryMethodGLTFCubicSpline=!0}};function lN(n,e,t){let a=e.attributes,i=new Rt;if(a.POSITION!==void 0){let o=t.json.accessors[a.POSITION],l=o.min,u=o.max;if(l!==void 0&&u!==void 0){if(i.set(new R(l[0],l[1],l[2]),new R(u[0],u[1],u[2])),o.normalized){let c=Kx(Yo[o.componentType]);i.min.multiplyScalar(c),i.max.multiplyScalar(c)}}else{console.warn("THREE.GLTFLoader: Missing min/max properties for accessor POSITION.");return}}else return;let r=e.targets;if(r!==void 0){let o=new R,l=new R;for(let u=0,c=r.length;u<c;u++){let d=r[u];if(d.POSITION!==void 0){let h=t.json.accessors[d.POSITION],f=h.min,p=h.max;if(f!==void 0&&p!==void 0){if(l.setX(Math.max(Math.abs(f[0]),Math.abs(p[0]))),l.setY(Math.max(Math.abs(f[1]),Math.abs(p[1]))),l.setZ(Math.max(Math.abs(f[2]),Math.abs(p[2]))),h.normalized){let y=Kx(Yo[h.componentType]);l.multiplyScalar(y)}o.max(l)}else console.warn("THREE.GLTFLoader: Missing min/max properties for accessor POSITION.")}}i.expandByVector(o)}n.boundingBox=i;let s=new Ut;i.getCenter(s.center),s.radius=i.min.distanceTo(i.max)/2,n.boundingSphere=s}function jM(n,e,t){let a=e.attributes,i=[];function r(s,o){return t.getDependency("accessor",s).then(function(l){n.setAttribute(o,l)})}for(let s in a){let o=Zx[s]||s.toLowerCase();o in n.attributes||i.push(r(a[s],o))}if(e.indices!==void 0&&!n.index){let s=t.getDependency("accessor",e.indices).then(function(o){n.setIndex(o)});i.push(s)}return Ze.workingColorSpace!==Nn&&"COLOR_0"in a&&console.warn(`THREE.GLTFLoader: Converting vertex colors from "srgb-linear" to "${Ze.workingColorSpace}" not supported.`),hi(n,e),lN(n,e,t),Promise.all(i).then(function(){return e.targets!==void 0?aN(n,e.targets,t):n})}fe.line={worldUnits:{value:1},linewidth:{value:1},resolution:{value:new Ie},dashOffset:{value:0},dashScale:{value:1},dashSize:{value:1},gapSize:{value:1}};kn.line={uniforms:wu.merge([fe.common,fe.fog,fe.line]),vertexShader:`
		#include <common>
		#include <color_pars_vertex>
		#include <fog_pars_vertex>
		#include <logdepthbuf_pars_vertex>
		#include <clipping_planes_pars_vertex>

		uniform float linewidth;
		uniform vec2 resolution;

		attribute vec3 instanceStart;
		attribute vec3 instanceEnd;

		attribute vec3 instanceColorStart;
		attribute vec3 instanceColorEnd;

		#ifdef WORLD_UNITS

			varying vec4 worldPos;
			varying vec3 worldStart;
			varying vec3 worldEnd;

			#ifdef USE_DASH

				varying vec2 vUv;

			#endif

		#else

			varying vec2 vUv;

		#endif

		#ifdef USE_DASH

			uniform float dashScale;
			attribute float instanceDistanceStart;
			attribute float instanceDistanceEnd;
			varying float vLineDistance;

		#endif

		float trimSegmentAlpha( const in vec4 start, const in vec4 end ) {

			// compute the interpolation factor needed to trim the segment so it terminates
			// between the camera plane and the near plane

			// conservative estimate of the near plane
			float a = projectionMatrix[ 2 ][ 2 ]; // 3nd entry in 3th column
			float b = projectionMatrix[ 3 ][ 2 ]; // 3nd entry in 4th column

			// we need different nearEstimate formula for reversed and default depth buffer
			// a is positive with a reversed depth buffer so it can be used for controlling the code flow
			float nearEstimate = ( a > 0.0 ) ? ( - b / ( a + 1.0 ) ) : ( - 0.5 * b / a );

			return ( nearEstimate - start.z ) / ( end.z - start.z );

		}

		void main() {

			#ifdef USE_COLOR

				vColor.xyz = ( position.y < 0.5 ) ? instanceColorStart : instanceColorEnd;

			#endif

			float aspect = resolution.x / resolution.y;

			// camera space
			vec4 start = modelViewMatrix * vec4( instanceStart, 1.0 );
			vec4 end = modelViewMatrix * vec4( instanceEnd, 1.0 );

			#ifdef USE_DASH

				float lineDistanceStart = dashScale * instanceDistanceStart;
				float lineDistanceEnd = dashScale * instanceDistanceEnd;

			#endif

			#ifdef WORLD_UNITS

				worldStart = start.xyz;
				worldEnd = end.xyz;

			#else

				vUv = uv;

			#endif

			// special case for perspective projection, and segments that terminate either in, or behind, the camera plane
			// clearly the gpu firmware has a way of addressing this issue when projecting into ndc space
			// but we need to perform ndc-space calculations in the shader, so we must address this issue directly
			// perhaps there is a more elegant solution -- WestLangley

			bool perspective = ( projectionMatrix[ 2 ][ 3 ] == - 1.0 ); // 4th entry in the 3rd column

			if ( perspective ) {

				if ( start.z < 0.0 && end.z >= 0.0 ) {

					float alpha = trimSegmentAlpha( start, end );
					end.xyz = mix( start.xyz, end.xyz, alpha );

					#ifdef USE_DASH

						lineDistanceEnd = mix( lineDistanceStart, lineDistanceEnd, alpha );

					#endif

				} else if ( end.z < 0.0 && start.z >= 0.0 ) {

					float alpha = trimSegmentAlpha( end, start );
					start.xyz = mix( end.xyz, start.xyz, alpha );

					#ifdef USE_DASH

						lineDistanceStart = mix( lineDistanceEnd, lineDistanceStart, alpha );

					#endif

				}

			}

			#ifdef USE_DASH

				vLineDistance = ( position.y < 0.5 ) ? lineDistanceStart : lineDistanceEnd;
				vUv = uv;

			#endif

			// clip space
			vec4 clipStart = projectionMatrix * start;
			vec4 clipEnd = projectionMatrix * end;

			// ndc space
			vec3 ndcStart = clipStart.xyz / clipStart.w;
			vec3 ndcEnd = clipEnd.xyz / clipEnd.w;

			// direction
			vec2 dir = ndcEnd.xy - ndcStart.xy;

			// account for clip-space aspect ratio
			dir.x *= aspect;
			dir = normalize( dir );

			#ifdef WORLD_UNITS

				vec3 worldDir = normalize( end.xyz - start.xyz );
				vec3 tmpFwd = perspective ? normalize( mix( start.xyz, end.xyz, 0.5 ) ) : vec3( 0.0, 0.0, - 1.0 );
				vec3 worldUp = normalize( cross( worldDir, tmpFwd ) );
				vec3 worldFwd = cross( worldDir, worldUp );
				worldPos = position.y < 0.5 ? start: end;

				// height offset
				float hw = linewidth * 0.5;
				worldPos.xyz += position.x < 0.0 ? hw * worldUp : - hw * worldUp;

				// don't extend the line if we're rendering dashes because we
				// won't be rendering the endcaps
				#ifndef USE_DASH

					// cap extension
					worldPos.xyz += position.y < 0.5 ? - hw * worldDir : hw * worldDir;

					// add width to the box
					worldPos.xyz += worldFwd * hw;

					// endcaps
					if ( position.y > 1.0 || position.y < 0.0 ) {

						worldPos.xyz -= worldFwd * 2.0 * hw;

					}

				#endif

				// project the worldpos
				vec4 clip = projectionMatrix * worldPos;

				// shift the depth of the projected points so the line
				// segments overlap neatly
				vec3 clipPose = ( position.y < 0.5 ) ? ndcStart : ndcEnd;

				// only shift the depth of vertices in front of the camera (#35137)
				if ( clip.w > 0.0 ) clip.z = clipPose.z * clip.w;

			#else

				vec2 offset = vec2( dir.y, - dir.x );
				// undo aspect ratio adjustment
				dir.x /= aspect;
				offset.x /= aspect;

				// sign flip
				if ( position.x < 0.0 ) offset *= - 1.0;

				// endcaps
				if ( position.y < 0.0 ) {

					offset += - dir;

				} else if ( position.y > 1.0 ) {

					offset += dir;

				}

				// adjust for linewidth
				offset *= linewidth;

				// adjust for clip-space to screen-space conversion // maybe resolution should be based on viewport ...
				offset /= resolution.y;

				// select end
				vec4 clip = ( position.y < 0.5 ) ? clipStart : clipEnd;

				// back to clip space
				offset *= clip.w;

				clip.xy += offset;

			#endif

			gl_Position = clip;

			vec4 mvPosition = ( position.y < 0.5 ) ? start : end; // this is an approximation

			#include <logdepthbuf_vertex>
			#include <clipping_planes_vertex>
			#include <fog_vertex>

		}
		`,fragmentShader:`
		uniform vec3 diffuse;
		uniform float opacity;
		uniform float linewidth;

		#ifdef USE_DASH

			uniform float dashOffset;
			uniform float dashSize;
			uniform float gapSize;

		#endif

		varying float vLineDistance;

		#ifdef WORLD_UNITS

			varying vec4 worldPos;
			varying vec3 worldStart;
			varying vec3 worldEnd;

			#ifdef USE_DASH

				varying vec2 vUv;

			#endif

		#else

			varying vec2 vUv;

		#endif

		#include <common>
		#include <color_pars_fragment>
		#include <fog_pars_fragment>
		#include <logdepthbuf_pars_fragment>
		#include <clipping_planes_pars_fragment>

		vec2 closestLineToLine(vec3 p1, vec3 p2, vec3 p3, vec3 p4) {

			float mua;
			float mub;

			vec3 p13 = p1 - p3;
			vec3 p43 = p4 - p3;

			vec3 p21 = p2 - p1;

			float d1343 = dot( p13, p43 );
			float d4321 = dot( p43, p21 );
			float d1321 = dot( p13, p21 );
			float d4343 = dot( p43, p43 );
			float d2121 = dot( p21, p21 );

			float denom = d2121 * d4343 - d4321 * d4321;

			float numer = d1343 * d4321 - d1321 * d4343;

			mua = numer / denom;
			mua = clamp( mua, 0.0, 1.0 );
			mub = ( d1343 + d4321 * ( mua ) ) / d4343;
			mub = clamp( mub, 0.0, 1.0 );

			return vec2( mua, mub );

		}

		void main() {

			float alpha = opacity;
			vec4 diffuseColor = vec4( diffuse, alpha );

			#include <clipping_planes_fragment>

			#ifdef USE_DASH

				if ( vUv.y < - 1.0 || vUv.y > 1.0 ) discard; // discard endcaps

				if ( mod( vLineDistance + dashOffset, dashSize + gapSize ) > dashSize ) discard; // todo - FIX

			#endif

			#ifdef WORLD_UNITS

				float len;

				if ( isOrthographic ) {

					// View rays are parallel to the z axis so the distance reduces to camera-space XY
					vec2 lineDir = worldEnd.xy - worldStart.xy;
					float t = clamp( dot( worldPos.xy - worldStart.xy, lineDir ) / dot( lineDir, lineDir ), 0.0, 1.0 );
					len = length( worldStart.xy + lineDir * t - worldPos.xy );

				} else {

					// Find the closest points on the view ray and the line segment
					vec3 rayEnd = normalize( worldPos.xyz ) * 1e5;
					vec3 lineDir = worldEnd - worldStart;
					vec2 params = closestLineToLine( worldStart, worldEnd, vec3( 0.0, 0.0, 0.0 ), rayEnd );

					vec3 p1 = worldStart + lineDir * params.x;
					vec3 p2 = rayEnd * params.y;
					vec3 delta = p1 - p2;
					len = length( delta );

				}

				float norm = len / linewidth;

				#ifndef USE_DASH

					#ifdef USE_ALPHA_TO_COVERAGE

						float dnorm = fwidth( norm );
						alpha = 1.0 - smoothstep( 0.5 - dnorm, 0.5 + dnorm, norm );

					#else

						if ( norm > 0.5 ) {

							discard;

						}

					#endif

				#endif

			#else

				#ifdef USE_ALPHA_TO_COVERAGE

					// artifacts appear on some hardware if a derivative is taken within a conditional
					float a = vUv.x;
					float b = ( vUv.y > 0.0 ) ? vUv.y - 1.0 : vUv.y + 1.0;
					float len2 = a * a + b * b;
					float dlen = fwidth( len2 );

					if ( abs( vUv.y ) > 1.0 ) {

						alpha = 1.0 - smoothstep( 1.0 - dlen, 1.0 + dlen, len2 );

					}

				#else

					if ( abs( vUv.y ) > 1.0 ) {

						float a = vUv.x;
						float b = ( vUv.y > 0.0 ) ? vUv.y - 1.0 : vUv.y + 1.0;
						float len2 = a * a + b * b;

						if ( len2 > 1.0 ) discard;

					}

				#endif

			#endif

			#include <logdepthbuf_fragment>
			#include <color_fragment>

			gl_FragColor = vec4( diffuseColor.rgb, alpha );

			#include <tonemapping_fragment>
			#include <colorspace_fragment>
			#include <fog_fragment>
			#include <premultiplied_alpha_fragment>

		}
		`};var ys=class extends _a{constructor(e){super({type:"LineMaterial",uniforms:wu.clone(kn.line.uniforms),vertexShader:kn.line.vertexShader,fragmentShader:kn.line.fragmentShader,clipping:!0}),this.isLineMaterial=!0,this.setValues(e)}get color(){return this.uniforms.diffuse.value}set color(e){this.uniforms.diffuse.value=e}get worldUnits(){return"WORLD_UNITS"in this.defines}set worldUnits(e){e===!0!==this.worldUnits&&(this.needsUpdate=!0),e===!0?this.defines.WORLD_UNITS="":delete this.defines.WORLD_UNITS}get linewidth(){return this.uniforms.linewidth.value}set linewidth(e){this.uniforms.linewidth&&(this.uniforms.linewidth.value=e)}get dashed(){return"USE_DASH"in this.defines}set dashed(e){e===!0!==this.dashed&&(this.needsUpdate=!0),e===!0?this.defines.USE_DASH="":delete this.defines.USE_DASH}get dashScale(){return this.uniforms.dashScale.value}set dashScale(e){this.uniforms.dashScale.value=e}get dashSize(){return this.uniforms.dashSize.value}set dashSize(e){this.uniforms.dashSize.value=e}get dashOffset(){return this.uniforms.dashOffset.value}set dashOffset(e){this.uniforms.dashOffset.value=e}get gapSize(){return this.uniforms.gapSize.value}set gapSize(e){this.uniforms.gapSize.value=e}get opacity(){return this.uniforms.opacity.value}set opacity(e){this.uniforms&&(this.uniforms.opacity.value=e)}get resolution(){return this.uniforms.resolution.value}set resolution(e){this.uniforms.resolution.value.copy(e)}get alphaToCoverage(){return"USE_ALPHA_TO_COVERAGE"in this.defines}set alphaToCoverage(e){this.defines&&(e===!0!==this.alphaToCoverage&&(this.needsUpdate=!0),e===!0?this.defines.USE_ALPHA_TO_COVERAGE="":delete this.defines.USE_ALPHA_TO_COVERAGE)}};var eL=new Rt,Rh=new R,Zo=class extends ou{constructor(){super(),this.isLineSegmentsGeometry=!0,this.type="LineSegmentsGeometry";let e=[-1,2,0,1,2,0,-1,1,0,1,1,0,-1,0,0,1,0,0,-1,-1,0,1,-1,0],t=[-1,2,1,2,-1,1,1,1,-1,-1,1,-1,-1,-2,1,-2],a=[0,2,1,2,3,1,2,4,3,4,5,3,4,6,5,6,7,5];this.setIndex(a),this.setAttribute("position",new Tt(e,3)),this.setAttribute("uv",new Tt(t,2))}applyMatrix4(e){let t=this.attributes.instanceStart,a=this.attributes.instanceEnd;return t!==void 0&&(t.applyMatrix4(e),a.applyMatrix4(e),t.needsUpdate=!0),this.boundingBox!==null&&this.computeBoundingBox(),this.boundingSphere!==null&&this.computeBoundingSphere(),this}setPositions(e){let t;e instanceof Float32Array?t=e:Array.isArray(e)&&(t=new Float32Array(e));let a=this.attributes.instanceStart;if(a!==void 0&&a.count===t.length/6)a.data.array=t,a.data.needsUpdate=!0;else{let i=new mr(t,6,1);this.setAttribute("instanceStart",new qn(i,3,0)),this.setAttribute("instanceEnd",new qn(i,3,3))}return this.instanceCount=this.attributes.instanceStart.count,this.computeBoundingBox(),this.computeBoundingSphere(),this}setColors(e){let t;e instanceof Float32Array?t=e:Array.isArray(e)&&(t=new Float32Array(e));let a=this.attributes.instanceColorStart;if(a!==void 0&&a.count===t.length/6)a.data.array=t,a.data.needsUpdate=!0;else{let i=new mr(t,6,1);this.setAttribute("instanceColorStart",new qn(i,3,0)),this.setAttribute("instanceColorEnd",new qn(i,3,3))}return this}fromWireframeGeometry(e){return this.setPositions(e.attributes.position.array),this}fromEdgesGeometry(e){return this.setPositions(e.attributes.position.array),this}fromMesh(e){return this.fromWireframeGeometry(new jl(e.geometry)),this}fromLineSegments(e){let t=e.geometry;return this.setPositions(t.attributes.position.array),this}computeBoundingBox(){this.boundingBox===null&&(this.boundingBox=new Rt);let e=this.attributes.instanceStart,t=this.attributes.instanceEnd;e!==void 0&&t!==void 0&&(this.boundingBox.setFromBufferAttribute(e),eL.setFromBufferAttribute(t),this.boundingBox.union(eL))}computeBoundingSphere(){this.boundingSphere===null&&(this.boundingSphere=new Ut),this.boundingBox===null&&this.computeBoundingBox();let e=this.attributes.instanceStart,t=this.attributes.instanceEnd;if(e!==void 0&&t!==void 0){let a=this.boundingSphere.center;this.boundingBox.getCenter(a);let i=0;for(let r=0,s=e.count;r<s;r++)Rh.fromBufferAttribute(e,r),i=Math.max(i,a.distanceToSquared(Rh)),Rh.fromBufferAttribute(t,r),i=Math.max(i,a.distanceToSquared(Rh));this.boundingSphere.radius=Math.sqrt(i),isNaN(this.boundingSphere.radius)&&console.error("THREE.LineSegmentsGeometry.computeBoundingSphere(): Computed radius is NaN. The instanced position data is likely to have NaN values.",this)}}toJSON(){}};var $x=new Ke,tL=new R,nL=new R,_n=new Ke,Sn=new Ke,pi=new Ke,jx=new R,Qx=new Ge,vn=new cu,aL=new R,Ph=new Rt,Dh=new Ut,mi=new Ke,gi,_s;function iL(n,e,t){return mi.set(0,0,-e,1).applyMatrix4(n.projectionMatrix),mi.multiplyScalar(1/mi.w),mi.x=_s/t.width,mi.y=_s/t.height,mi.applyMatrix4(n.projectionMatrixInverse),mi.multiplyScalar(1/mi.w),Math.abs(Math.max(mi.x,mi.y))}function uN(n,e){let t=n.matrixWorld,a=n.geometry,i=a.attributes.instanceStart,r=a.attributes.instanceEnd,s=Math.min(a.instanceCount,i.count);for(let o=0,l=s;o<l;o++){vn.start.fromBufferAttribute(i,o),vn.end.fromBufferAttribute(r,o),vn.applyMatrix4(t);let u=new R,c=new R;gi.distanceSqToSegment(vn.start,vn.end,c,u),c.distanceTo(u)<_s*.5&&e.push({point:c,pointOnLine:u,distance:gi.origin.distanceTo(c),object:n,face:null,faceIndex:o,uv:null,uv1:null})}}function cN(n,e,t){let a=e.projectionMatrix,r=n.material.resolution,s=n.matrixWorld,o=n.geometry,l=o.attributes.instanceStart,u=o.attributes.instanceEnd,c=Math.min(o.instanceCount,l.count),d=-e.near;gi.at(1,pi),pi.w=1,pi.applyMatrix4(e.matrixWorldInverse),pi.applyMatrix4(a),pi.multiplyScalar(1/pi.w),pi.x*=r.x/2,pi.y*=r.y/2,pi.z=0,jx.copy(pi),Qx.multiplyMatrices(e.matrixWorldInverse,s);for(let h=0,f=c;h<f;h++){if(_n.fromBufferAttribute(l,h),Sn.fromBufferAttribute(u,h),_n.w=1,Sn.w=1,_n.applyMatrix4(Qx),Sn.applyMatrix4(Qx),_n.z>d&&Sn.z>d)continue;if(_n.z>d){let A=_n.z-Sn.z,M=(_n.z-d)/A;_n.lerp(Sn,M)}else if(Sn.z>d){let A=Sn.z-_n.z,M=(Sn.z-d)/A;Sn.lerp(_n,M)}_n.applyMatrix4(a),Sn.applyMatrix4(a),_n.multiplyScalar(1/_n.w),Sn.multiplyScalar(1/Sn.w),_n.x*=r.x/2,_n.y*=r.y/2,Sn.x*=r.x/2,Sn.y*=r.y/2,vn.start.copy(_n),vn.start.z=0,vn.end.copy(Sn),vn.end.z=0;let y=vn.closestPointToPointParameter(jx,!0);vn.at(y,aL);let m=gn.lerp(_n.z,Sn.z,y),g=m>=-1&&m<=1,v=jx.distanceTo(aL)<_s*.5;if(g&&v){vn.start.fromBufferAttribute(l,h),vn.end.fromBufferAttribute(u,h),vn.start.applyMatrix4(s),vn.end.applyMatrix4(s);let A=new R,M=new R;gi.distanceSqToSegment(vn.start,vn.end,M,A),t.push({point:M,pointOnLine:A,distance:gi.origin.distanceTo(M),object:n,face:null,faceIndex:h,uv:null,uv1:null})}}}var Nh=class extends Pt{constructor(e=new Zo,t=new ys({color:Math.random()*16777215})){super(e,t),this.isLineSegments2=!0,this.type="LineSegments2"}computeLineDistances(){let e=this.geometry,t=e.attributes.instanceStart,a=e.attributes.instanceEnd,i=new Float32Array(2*t.count);for(let s=0,o=0,l=t.count;s<l;s++,o+=2)tL.fromBufferAttribute(t,s),nL.fromBufferAttribute(a,s),i[o]=o===0?0:i[o-1],i[o+1]=i[o]+tL.distanceTo(nL);let r=e.attributes.instanceDistanceStart;if(r!==void 0&&r.count===t.count)r.data.array=i,r.data.needsUpdate=!0;else{let s=new mr(i,2,1);e.setAttribute("instanceDistanceStart",new qn(s,1,0)),e.setAttribute("instanceDistanceEnd",new qn(s,1,1))}return this}raycast(e,t){let a=this.material.worldUnits,i=e.camera;if(i===null&&!a&&console.error('LineSegments2: "Raycaster.camera" needs to be set in order to raycast against LineSegments2 while worldUnits is set to false.'),a===!1&&(this.material.resolution.x===0||this.material.resolution.y===0))return;let r=e.params.Line2!==void 0&&e.params.Line2.threshold||0;gi=e.ray;let s=this.matrixWorld,o=this.geometry,l=this.material;_s=l.linewidth+r,o.boundingSphere===null&&o.computeBoundingSphere(),Dh.copy(o.boundingSphere).applyMatrix4(s);let u;if(a)u=_s*.5;else{let d=Math.max(i.near,Dh.distanceToPoint(gi.origin));u=iL(i,d,l.resolution)}if(Dh.radius+=u,gi.intersectsSphere(Dh)===!1)return;o.boundingBox===null&&o.computeBoundingBox(),Ph.copy(o.boundingBox).applyMatrix4(s);let c;if(a)c=_s*.5;else{let d=Math.max(i.near,Ph.distanceToPoint(gi.origin));c=iL(i,d,l.resolution)}Ph.expandByScalar(c),gi.intersectsBox(Ph)!==!1&&(a?uN(this,t):cN(this,i,t))}onBeforeRender(e){let t=this.material.uniforms;t&&t.resolution&&(e.getViewport($x),this.material.uniforms.resolution.value.set($x.z,$x.w))}};var sL=new fr,dN=new Zo().fromEdgesGeometry(new $l(sL)),Fh=3105512;function Cr(n,e,t,a=0,i=0){let r={color:n,transparent:!0,depthWrite:!1,toneMapped:!1},s=new Re(n).lerp(new Re(16777215),.45);return{edges:new ys({...r,linewidth:e,opacity:t}),hidden:i?new ys({...r,linewidth:1,opacity:i,depthTest:!1}):void 0,faces:a?new ya({...r,color:s,opacity:a}):void 0}}var rL={plain:Cr(4016742,1.25,.6),locked:Cr(2237998,1.25,.7,.25),suggested:Cr(14715403,1.75,1,.07,.25),hovered:Cr(Fh,1.5,.8,.08,.15),twin:Cr(Fh,1.25,.7,.08),selected:Cr(Fh,2,1,.14,.3),context:Cr(4937064,1,.55,.12),fresh:Cr(Fh,1.5,1,.35)};function oL({box:n,look:e},t){let{edges:a,hidden:i,faces:r}=rL[e],{center:s,size:o,rotation:l}=ct(n);return[r&&new Pt(sL,r),...[i,a].map(c=>c&&new Nh(dN,c))].filter(c=>c!==void 0).map(c=>(c.position.copy(s),c.quaternion.copy(l),c.scale.copy(o).addScalar(t/100),c.renderOrder=Object.keys(rL).indexOf(e)+1,c))}var Oh=new R(.95,.6,1.4).normalize(),Ss=28,fN=new Ui({color:15127482,roughness:.62}),hN=new R(-.3,1.5,.8).normalize();async function Bh(n){let{scene:e}=await new Eh().parseAsync(n.data.slice().buffer,"");return e.traverse(t=>{t instanceof Pt&&(t.material=fN,t.castShadow=t.receiveShadow=!0)}),e}function pN(n,e){let t=10*Mh(e*2.4),a=Math.ceil(2.2*e/t),[i,r]=[Math.round(n.x/t),Math.round(n.z/t)],s=[],o=[],l=(u,c)=>{s.push((i+u)*t,0,(r+c)*t),o.push(.2,.22,.26,.16*Math.max(0,1-Math.hypot(u,c)/a))};for(let u=-a;u<=a;u++)for(let c=-a;c<a;c++){for(let d of[c,c+1])l(u,d);for(let d of[c,c+1])l(d,u)}return new Xt().setAttribute("position",new Tt(s,3)).setAttribute("color",new Tt(o,4))}var Ko=class{renderer;camera=new Qt(Ss);shape=new Wn;grid=new ss(new Xt,new dr({vertexColors:!0,transparent:!0,depthWrite:!1}));sphere=new Ut;scene=new Vl;boxes=new Wn;key=new pr(16775408,1.7);floor=new Pt(new os(1,1).rotateX(-Math.PI/2),new Ql({color:1843760,opacity:.16,depthWrite:!1}));constructor(e){this.renderer=new dh({canvas:e,antialias:!0,alpha:!0}),this.renderer.toneMapping=hu,Object.assign(this.renderer.shadowMap,{enabled:!0,type:yr,autoUpdate:!1}),Object.assign(this.key.shadow,{radius:9,blurSamples:10,bias:-.002,intensity:.85}),this.key.castShadow=this.floor.receiveShadow=!0;let t=new pr(16054015,.7);t.position.set(.3,.1,1),this.camera.add(t,t.target);let a=new au(16777215,11117469,1.45);this.scene.add(a,this.key,this.key.target,this.camera,this.floor,this.grid,this.shape,this.boxes)}stage(e){let{center:t,radius:a}=e.getBoundingSphere(this.sphere);this.floor.position.set(t.x,e.min.y-a/500,t.z),this.floor.scale.setScalar(a*4),this.grid.position.y=this.floor.position.y,this.grid.geometry.dispose(),this.grid.geometry=pN(t,a),this.key.target.position.copy(t),this.key.position.copy(t).addScaledVector(hN,3*a);let i=1.5*a,r={left:-i,right:i,top:i,bottom:-i,near:i,far:4*i};Object.assign(this.key.shadow.camera,r).updateProjectionMatrix(),this.key.shadow.normalBias=a/100,this.renderer.shadowMap.needsUpdate=!0}setShape(e,t){this.shape.traverse(a=>a instanceof Pt&&a.geometry.dispose()),this.shape.clear().scale.setScalar(1/Ji(t)),e&&this.shape.add(e),this.renderer.shadowMap.needsUpdate=!0}setBoxes(e){this.boxes.clear();for(let t of e)this.boxes.add(...oL(t,this.sphere.radius))}look(e,t,a){let{center:i,radius:r}=this.sphere,s=Math.tan(gn.degToRad(t/2))*Math.min(this.camera.aspect,1);this.camera.fov=t,this.camera.position.copy(i).addScaledVector(e,a*r/s),this.camera.lookAt(i)}resize(e,t,a){this.renderer.setDrawingBufferSize(e,t,a),this.camera.aspect=e/t}focus(){let{center:e,radius:t}=this.sphere,a=this.camera.position.distanceTo(e);this.camera.near=Math.max(a-6*t,t/50),this.camera.far=a+6*t,this.camera.updateProjectionMatrix(),this.camera.updateMatrixWorld()}render(){this.focus(),this.renderer.render(this.scene,this.camera)}};var xi;async function ey(n,e){let t=e?void 0:di(n),a=t&&await Bh(t),i=Mt(aa(n.tree));return xi||(xi=new Ko,xi.resize(144,108,2),xi.grid.visible=!1),xi.stage(Zn(i)),xi.setShape(a,n.unit),xi.setBoxes(e?i.map(r=>({box:r,look:e.includes(r.id)?"fresh":"context"})):[]),xi.look(Oh,Ss,1.08),xi.render(),xi.renderer.domElement.toDataURL()}var kh=5,mN=500,Jo=Qe("shapes"),ty=Qe(0),Ia=Qe({items:[]}),Uh=n=>n?.tree===ie.value.tree&&n.seed===ie.value.seed;async function*gN(n,e){let t=Sx();for(let a=0;a<kh;a++){let i=await Nu(bh(n,t,Lr()),e);yield{work:i,picture:await ey(i)}}}async function*xN(n,e){let t=Ma(n.tree,await yx());if(an(t))throw new Error("this box is locked");if(Rn(t))throw new Error("this box is already split; unfold it to see how");let a=new Set(_t(aa(n.tree))),i=r=>_t(aa(r)).filter(s=>!a.has(s));for(let r of await xx(t.box.id,kh,e))yield{work:r,picture:await ey(r,i(r.tree))}}var lL=new AbortController;async function yN(n,e){let{signal:t}=lL=new AbortController;Ia.value={origin:n,subject:e,items:[]};try{for await(let a of(Jo.value==="shapes"?gN:xN)(n,t)){if(t.aborted)return;Ia.value={...Ia.value,items:[...Ia.value.items,a]}}}catch(a){t.aborted||(Ia.value={...Ia.value,note:`No variations: ${Ys(a)}.`})}}var uL=on(()=>JSON.stringify([Jo.value,ty.value,La.value,rt.variations.value])),ku=on(()=>{let{origin:n,items:e,subject:t}=Ia.value;return t===uL.value&&(Uh(n)||e.some(a=>Uh(a.work)))});function cL(){pn(()=>{if(ku.value)return;lL.abort(),Ia.peek().subject&&(Ia.value={items:Ia.peek().items});let[n,e]=[ie.value,uL.value];if(!rt.variations.value||xn.value||fi.value||!di(n))return;let t=setTimeout(()=>{yN(n,e)},mN);return()=>clearTimeout(t)})}function dL(n){zt("Could not use this variation",()=>yn({...n.work,name:ie.value.name}))}var fL={type:"change"},ay={type:"start"},pL={type:"end"},Gh=new Qa,hL=new ta,_N=Math.cos(70*gn.DEG2RAD),rn=new R,Jn=2*Math.PI,dt={NONE:-1,ROTATE:0,DOLLY:1,PAN:2,TOUCH_ROTATE:3,TOUCH_PAN:4,TOUCH_DOLLY_PAN:5,TOUCH_DOLLY_ROTATE:6},ny=1e-6,zh=class extends du{constructor(e,t=null){super(e,t),this.state=dt.NONE,this.target=new R,this.cursor=new R,this.minDistance=0,this.maxDistance=1/0,this.minZoom=0,this.maxZoom=1/0,this.minTargetRadius=0,this.maxTargetRadius=1/0,this.minPolarAngle=0,this.maxPolarAngle=Math.PI,this.minAzimuthAngle=-1/0,this.maxAzimuthAngle=1/0,this.enableDamping=!1,this.dampingFactor=.05,this.enableZoom=!0,this.zoomSpeed=1,this.enableRotate=!0,this.rotateSpeed=1,this.keyRotateSpeed=1,this.enablePan=!0,this.panSpeed=1,this.screenSpacePanning=!0,this.keyPanSpeed=7,this.zoomToCursor=!1,this.autoRotate=!1,this.autoRotateSpeed=2,this.keys={LEFT:"ArrowLeft",UP:"ArrowUp",RIGHT:"ArrowRight",BOTTOM:"ArrowDown"},this.mouseButtons={LEFT:gr.ROTATE,MIDDLE:gr.DOLLY,RIGHT:gr.PAN},this.touches={ONE:xr.ROTATE,TWO:xr.DOLLY_PAN},this.target0=this.target.clone(),this.position0=this.object.position.clone(),this.zoom0=this.object.zoom,this._cursorStyle="",this._domElementKeyEvents=null,this._lastPosition=new R,this._lastQuaternion=new mt,this._lastTargetPosition=new R,this._quat=new mt().setFromUnitVectors(e.up,new R(0,1,0)),this._quatInverse=this._quat.clone().invert(),this._spherical=new To,this._sphericalDelta=new To,this._scale=1,this._panOffset=new R,this._rotateStart=new Ie,this._rotateEnd=new Ie,this._rotateDelta=new Ie,this._panStart=new Ie,this._panEnd=new Ie,this._panDelta=new Ie,this._dollyStart=new Ie,this._dollyEnd=new Ie,this._dollyDelta=new Ie,this._dollyDirection=new R,this._mouse=new Ie,this._performCursorZoom=!1,this._pointers=[],this._pointerPositions={},this._controlActive=!1,this._onPointerMove=vN.bind(this),this._onPointerDown=SN.bind(this),this._onPointerUp=bN.bind(this),this._onContextMenu=CN.bind(this),this._onMouseWheel=wN.bind(this),this._onKeyDown=IN.bind(this),this._onTouchStart=AN.bind(this),this._onTouchMove=EN.bind(this),this._onMouseDown=MN.bind(this),this._onMouseMove=LN.bind(this),this._interceptControlDown=TN.bind(this),this._interceptControlUp=RN.bind(this),this.domElement!==null&&this.connect(this.domElement),this.update()}set cursorStyle(e){this._cursorStyle=e,e==="grab"?this.domElement.style.cursor="grab":this.domElement.style.cursor=""}get cursorStyle(){return this._cursorStyle}connect(e){super.connect(e),this.domElement.addEventListener("pointerdown",this._onPointerDown),this.domElement.addEventListener("pointercancel",this._onPointerUp),this.domElement.addEventListener("contextmenu",this._onContextMenu),this.domElement.addEventListener("wheel",this._onMouseWheel,{passive:!1}),this.domElement.ownerDocument.addEventListener("keydown",this._interceptControlDown,{passive:!0,capture:!0}),this.domElement.style.touchAction="none"}disconnect(){this.state=dt.NONE,this.domElement.removeEventListener("pointerdown",this._onPointerDown),this.domElement.ownerDocument.removeEventListener("pointermove",this._onPointerMove),this.domElement.ownerDocument.removeEventListener("pointerup",this._onPointerUp),this.domElement.removeEventListener("pointercancel",this._onPointerUp),this.domElement.removeEventListener("wheel",this._onMouseWheel),this.domElement.removeEventListener("contextmenu",this._onContextMenu),this.stopListenToKeyEvents(),this.domElement.ownerDocument.removeEventListener("keydown",this._interceptControlDown,{capture:!0}),this.domElement.ownerDocument.removeEventListener("keyup",this._interceptControlUp,{capture:!0}),this._controlActive=!1,this._pointers.length=0,this._pointerPositions={},this.domElement.style.touchAction="",this._cursorStyle==="grab"&&(this.domElement.style.cursor="")}dispose(){this.disconnect()}getPolarAngle(){return this._spherical.phi}getAzimuthalAngle(){return this._spherical.theta}getDistance(){return this.object.position.distanceTo(this.target)}listenToKeyEvents(e){e.addEventListener("keydown",this._onKeyDown),this._domElementKeyEvents=e}stopListenToKeyEvents(){this._domElementKeyEvents!==null&&(this._domElementKeyEvents.removeEventListener("keydown",this._onKeyDown),this._domElementKeyEvents=null)}saveState(){this.target0.copy(this.target),this.position0.copy(this.object.position),this.zoom0=this.object.zoom}reset(){this.target.copy(this.target0),this.object.position.copy(this.position0),this.object.zoom=this.zoom0,this._sphericalDelta.set(0,0,0),this._panOffset.set(0,0,0),this.object.updateProjectionMatrix(),this.dispatchEvent(fL),this.update(),this.state=dt.NONE}pan(e,t){this._pan(e,t),this.update()}dollyIn(e){this._dollyIn(e),this.update()}dollyOut(e){this._dollyOut(e),this.update()}rotateLeft(e){this._rotateLeft(e),this.update()}rotateUp(e){this._rotateUp(e),this.update()}update(e=null){let t=this.object.position;rn.copy(t).sub(this.target),rn.applyQuaternion(this._quat),this._spherical.setFromVector3(rn),this.autoRotate&&this.state===dt.NONE&&this._rotateLeft(this._getAutoRotationAngle(e)),this.enableDamping?(this._spherical.theta+=this._sphericalDelta.theta*this.dampingFactor,this._spherical.phi+=this._sphericalDelta.phi*this.dampingFactor):(this._spherical.theta+=this._sphericalDelta.theta,this._spherical.phi+=this._sphericalDelta.phi);let a=this.minAzimuthAngle,i=this.maxAzimuthAngle;isFinite(a)&&isFinite(i)&&(a<-Math.PI?a+=Jn:a>Math.PI&&(a-=Jn),i<-Math.PI?i+=Jn:i>Math.PI&&(i-=Jn),a<=i?this._spherical.theta=Math.max(a,Math.min(i,this._spherical.theta)):this._spherical.theta=this._spherical.theta>(a+i)/2?Math.max(a,this._spherical.theta):Math.min(i,this._spherical.theta)),this._spherical.phi=Math.max(this.minPolarAngle,Math.min(this.maxPolarAngle,this._spherical.phi)),this._spherical.makeSafe(),this.enableDamping===!0?this.target.addScaledVector(this._panOffset,this.dampingFactor):this.target.add(this._panOffset),this.target.sub(this.cursor),this.target.clampLength(this.minTargetRadius,this.maxTargetRadius),this.target.add(this.cursor);let r=!1;if(this.zoomToCursor&&this._performCursorZoom||this.object.isOrthographicCamera)this._spherical.radius=this._clampDistance(this._spherical.radius);else{let s=this._spherical.radius;this._spherical.radius=this._clampDistance(this._spherical.radius*this._scale),r=s!=this._spherical.radius}if(rn.setFromSpherical(this._spherical),rn.applyQuaternion(this._quatInverse),t.copy(this.target).add(rn),this.object.lookAt(this.target),this.enableDamping===!0?(this._sphericalDelta.theta*=1-this.dampingFactor,this._sphericalDelta.phi*=1-this.dampingFactor,this._panOffset.multiplyScalar(1-this.dampingFactor)):(this._sphericalDelta.set(0,0,0),this._panOffset.set(0,0,0)),this.zoomToCursor&&this._performCursorZoom){let s=null;if(this.object.isPerspectiveCamera){let o=rn.length();s=this._clampDistance(o*this._scale);let l=o-s;this.object.position.addScaledVector(this._dollyDirection,l),this.object.updateMatrixWorld(),r=!!l}else if(this.object.isOrthographicCamera){let o=new R(this._mouse.x,this._mouse.y,0);o.unproject(this.object);let l=this.object.zoom;this.object.zoom=Math.max(this.minZoom,Math.min(this.maxZoom,this.object.zoom/this._scale)),this.object.updateProjectionMatrix(),r=l!==this.object.zoom;let u=new R(this._mouse.x,this._mouse.y,0);u.unproject(this.object),this.object.position.sub(u).add(o),this.object.updateMatrixWorld(),s=rn.length()}else console.warn("WARNING: OrbitControls.js encountered an unknown camera type - zoom to cursor disabled."),this.zoomToCursor=!1;s!==null&&(this.screenSpacePanning?this.target.set(0,0,-1).transformDirection(this.object.matrix).multiplyScalar(s).add(this.object.position):(Gh.origin.copy(this.object.position),Gh.direction.set(0,0,-1).transformDirection(this.object.matrix),Math.abs(this.object.up.dot(Gh.direction))<_N?this.object.lookAt(this.target):(hL.setFromNormalAndCoplanarPoint(this.object.up,this.target),Gh.intersectPlane(hL,this.target))))}else if(this.object.isOrthographicCamera){let s=this.object.zoom;this.object.zoom=Math.max(this.minZoom,Math.min(this.maxZoom,this.object.zoom/this._scale)),s!==this.object.zoom&&(this.object.updateProjectionMatrix(),r=!0)}return this._scale=1,this._performCursorZoom=!1,r||this._lastPosition.distanceToSquared(this.object.position)>ny||8*(1-this._lastQuaternion.dot(this.object.quaternion))>ny||this._lastTargetPosition.distanceToSquared(this.target)>ny?(this.dispatchEvent(fL),this._lastPosition.copy(this.object.position),this._lastQuaternion.copy(this.object.quaternion),this._lastTargetPosition.copy(this.target),!0):!1}_getAutoRotationAngle(e){return e!==null?Jn/60*this.autoRotateSpeed*e:Jn/60/60*this.autoRotateSpeed}_getZoomScale(e){let t=Math.abs(e*.01);return Math.pow(.95,this.zoomSpeed*t)}_rotateLeft(e){this._sphericalDelta.theta-=e}_rotateUp(e){this._sphericalDelta.phi-=e}_panLeft(e,t){rn.setFromMatrixColumn(t,0),rn.multiplyScalar(-e),this._panOffset.add(rn)}_panUp(e,t){this.screenSpacePanning===!0?rn.setFromMatrixColumn(t,1):(rn.setFromMatrixColumn(t,0),rn.crossVectors(this.object.up,rn)),rn.multiplyScalar(e),this._panOffset.add(rn)}_pan(e,t){let a=this.domElement;if(this.object.isPerspectiveCamera){let i=this.object.position;rn.copy(i).sub(this.target);let r=rn.length();r*=Math.tan(this.object.fov/2*Math.PI/180),this._panLeft(2*e*r/a.clientHeight,this.object.matrix),this._panUp(2*t*r/a.clientHeight,this.object.matrix)}else this.object.isOrthographicCamera?(this._panLeft(e*(this.object.right-this.object.left)/this.object.zoom/a.clientWidth,this.object.matrix),this._panUp(t*(this.object.top-this.object.bottom)/this.object.zoom/a.clientHeight,this.object.matrix)):(console.warn("WARNING: OrbitControls.js encountered an unknown camera type - pan disabled."),this.enablePan=!1)}_dollyOut(e){this.object.isPerspectiveCamera||this.object.isOrthographicCamera?this._scale/=e:(console.warn("WARNING: OrbitControls.js encountered an unknown camera type - dolly/zoom disabled."),this.enableZoom=!1)}_dollyIn(e){this.object.isPerspectiveCamera||this.object.isOrthographicCamera?this._scale*=e:(console.warn("WARNING: OrbitControls.js encountered an unknown camera type - dolly/zoom disabled."),this.enableZoom=!1)}_updateZoomParameters(e,t){if(!this.zoomToCursor)return;this._performCursorZoom=!0;let a=this.domElement.getBoundingClientRect(),i=e-a.left,r=t-a.top,s=a.width,o=a.height;this._mouse.x=i/s*2-1,this._mouse.y=-(r/o)*2+1,this._dollyDirection.set(this._mouse.x,this._mouse.y,1).unproject(this.object).sub(this.object.position).normalize()}_clampDistance(e){return Math.max(this.minDistance,Math.min(this.maxDistance,e))}_handleMouseDownRotate(e){this._rotateStart.set(e.clientX,e.clientY)}_handleMouseDownDolly(e){this._updateZoomParameters(e.clientX,e.clientY),this._dollyStart.set(e.clientX,e.clientY)}_handleMouseDownPan(e){this._panStart.set(e.clientX,e.clientY)}_handleMouseMoveRotate(e){this._rotateEnd.set(e.clientX,e.clientY),this._rotateDelta.subVectors(this._rotateEnd,this._rotateStart).multiplyScalar(this.rotateSpeed);let t=this.domElement;this._rotateLeft(Jn*this._rotateDelta.x/t.clientHeight),this._rotateUp(Jn*this._rotateDelta.y/t.clientHeight),this._rotateStart.copy(this._rotateEnd),this.update()}_handleMouseMoveDolly(e){this._dollyEnd.set(e.clientX,e.clientY),this._dollyDelta.subVectors(this._dollyEnd,this._dollyStart),this._dollyDelta.y>0?this._dollyOut(this._getZoomScale(this._dollyDelta.y)):this._dollyDelta.y<0&&this._dollyIn(this._getZoomScale(this._dollyDelta.y)),this._dollyStart.copy(this._dollyEnd),this.zoomToCursor&&(this._performCursorZoom=!0,this._dollyDirection.set(this._mouse.x,this._mouse.y,1).unproject(this.object).sub(this.object.position).normalize()),this.update()}_handleMouseMovePan(e){this._panEnd.set(e.clientX,e.clientY),this._panDelta.subVectors(this._panEnd,this._panStart).multiplyScalar(this.panSpeed),this._pan(this._panDelta.x,this._panDelta.y),this._panStart.copy(this._panEnd),this.update()}_handleMouseWheel(e){this._updateZoomParameters(e.clientX,e.clientY),e.deltaY<0?this._dollyIn(this._getZoomScale(e.deltaY)):e.deltaY>0&&this._dollyOut(this._getZoomScale(e.deltaY)),this.update()}_handleKeyDown(e){let t=!1;switch(e.code){case this.keys.UP:e.ctrlKey||e.metaKey||e.shiftKey?this.enableRotate&&this._rotateUp(Jn*this.keyRotateSpeed/this.domElement.clientHeight):this.enablePan&&this._pan(0,this.keyPanSpeed),t=!0;break;case this.keys.BOTTOM:e.ctrlKey||e.metaKey||e.shiftKey?this.enableRotate&&this._rotateUp(-Jn*this.keyRotateSpeed/this.domElement.clientHeight):this.enablePan&&this._pan(0,-this.keyPanSpeed),t=!0;break;case this.keys.LEFT:e.ctrlKey||e.metaKey||e.shiftKey?this.enableRotate&&this._rotateLeft(Jn*this.keyRotateSpeed/this.domElement.clientHeight):this.enablePan&&this._pan(this.keyPanSpeed,0),t=!0;break;case this.keys.RIGHT:e.ctrlKey||e.metaKey||e.shiftKey?this.enableRotate&&this._rotateLeft(-Jn*this.keyRotateSpeed/this.domElement.clientHeight):this.enablePan&&this._pan(-this.keyPanSpeed,0),t=!0;break}t&&(e.preventDefault(),this.update())}_handleTouchStartRotate(e){if(this._pointers.length===1)this._rotateStart.set(e.pageX,e.pageY);else{let t=this._getSecondPointerPosition(e),a=.5*(e.pageX+t.x),i=.5*(e.pageY+t.y);this._rotateStart.set(a,i)}}_handleTouchStartPan(e){if(this._pointers.length===1)this._panStart.set(e.pageX,e.pageY);else{let t=this._getSecondPointerPosition(e),a=.5*(e.pageX+t.x),i=.5*(e.pageY+t.y);this._panStart.set(a,i)}}_handleTouchStartDolly(e){let t=this._getSecondPointerPosition(e),a=e.pageX-t.x,i=e.pageY-t.y,r=Math.sqrt(a*a+i*i);this._dollyStart.set(0,r)}_handleTouchStartDollyPan(e){this.enableZoom&&this._handleTouchStartDolly(e),this.enablePan&&this._handleTouchStartPan(e)}_handleTouchStartDollyRotate(e){this.enableZoom&&this._handleTouchStartDolly(e),this.enableRotate&&this._handleTouchStartRotate(e)}_handleTouchMoveRotate(e){if(this._pointers.length==1)this._rotateEnd.set(e.pageX,e.pageY);else{let a=this._getSecondPointerPosition(e),i=.5*(e.pageX+a.x),r=.5*(e.pageY+a.y);this._rotateEnd.set(i,r)}this._rotateDelta.subVectors(this._rotateEnd,this._rotateStart).multiplyScalar(this.rotateSpeed);let t=this.domElement;this._rotateLeft(Jn*this._rotateDelta.x/t.clientHeight),this._rotateUp(Jn*this._rotateDelta.y/t.clientHeight),this._rotateStart.copy(this._rotateEnd)}_handleTouchMovePan(e){if(this._pointers.length===1)this._panEnd.set(e.pageX,e.pageY);else{let t=this._getSecondPointerPosition(e),a=.5*(e.pageX+t.x),i=.5*(e.pageY+t.y);this._panEnd.set(a,i)}this._panDelta.subVectors(this._panEnd,this._panStart).multiplyScalar(this.panSpeed),this._pan(this._panDelta.x,this._panDelta.y),this._panStart.copy(this._panEnd)}_handleTouchMoveDolly(e){let t=this._getSecondPointerPosition(e),a=e.pageX-t.x,i=e.pageY-t.y,r=Math.sqrt(a*a+i*i);this._dollyEnd.set(0,r),this._dollyDelta.set(0,Math.pow(this._dollyEnd.y/this._dollyStart.y,this.zoomSpeed)),this._dollyOut(this._dollyDelta.y),this._dollyStart.copy(this._dollyEnd);let s=(e.pageX+t.x)*.5,o=(e.pageY+t.y)*.5;this._updateZoomParameters(s,o)}_handleTouchMoveDollyPan(e){this.enableZoom&&this._handleTouchMoveDolly(e),this.enablePan&&this._handleTouchMovePan(e)}_handleTouchMoveDollyRotate(e){this.enableZoom&&this._handleTouchMoveDolly(e),this.enableRotate&&this._handleTouchMoveRotate(e)}_addPointer(e){this._pointers.push(e.pointerId)}_removePointer(e){delete this._pointerPositions[e.pointerId];for(let t=0;t<this._pointers.length;t++)if(this._pointers[t]==e.pointerId){this._pointers.splice(t,1);return}}_isTrackingPointer(e){for(let t=0;t<this._pointers.length;t++)if(this._pointers[t]==e.pointerId)return!0;return!1}_trackPointer(e){let t=this._pointerPositions[e.pointerId];t===void 0&&(t=new Ie,this._pointerPositions[e.pointerId]=t),t.set(e.pageX,e.pageY)}_getSecondPointerPosition(e){let t=e.pointerId===this._pointers[0]?this._pointers[1]:this._pointers[0];return this._pointerPositions[t]}_customWheelEvent(e){let t=e.deltaMode,a={clientX:e.clientX,clientY:e.clientY,deltaY:e.deltaY};switch(t){case 1:a.deltaY*=16;break;case 2:a.deltaY*=100;break}return e.ctrlKey&&!this._controlActive&&(a.deltaY*=10),a}};function SN(n){this.enabled!==!1&&(this._pointers.length===0&&(this.domElement.setPointerCapture(n.pointerId),this.domElement.ownerDocument.addEventListener("pointermove",this._onPointerMove),this.domElement.ownerDocument.addEventListener("pointerup",this._onPointerUp)),!this._isTrackingPointer(n)&&(this._addPointer(n),n.pointerType==="touch"?this._onTouchStart(n):this._onMouseDown(n),this._cursorStyle==="grab"&&(this.domElement.style.cursor="grabbing")))}function vN(n){this.enabled!==!1&&(n.pointerType==="touch"?this._onTouchMove(n):this._onMouseMove(n))}function bN(n){switch(this._removePointer(n),this._pointers.length){case 0:this.domElement.releasePointerCapture(n.pointerId),this.domElement.ownerDocument.removeEventListener("pointermove",this._onPointerMove),this.domElement.ownerDocument.removeEventListener("pointerup",this._onPointerUp),this.dispatchEvent(pL),this.state=dt.NONE,this._cursorStyle==="grab"&&(this.domElement.style.cursor="grab");break;case 1:let e=this._pointers[0],t=this._pointerPositions[e];this._onTouchStart({pointerId:e,pageX:t.x,pageY:t.y});break}}function MN(n){let e;switch(n.button){case 0:e=this.mouseButtons.LEFT;break;case 1:e=this.mouseButtons.MIDDLE;break;case 2:e=this.mouseButtons.RIGHT;break;default:e=-1}switch(e){case gr.DOLLY:if(this.enableZoom===!1)return;this._handleMouseDownDolly(n),this.state=dt.DOLLY;break;case gr.ROTATE:if(n.ctrlKey||n.metaKey||n.shiftKey){if(this.enablePan===!1)return;this._handleMouseDownPan(n),this.state=dt.PAN}else{if(this.enableRotate===!1)return;this._handleMouseDownRotate(n),this.state=dt.ROTATE}break;case gr.PAN:if(n.ctrlKey||n.metaKey||n.shiftKey){if(this.enableRotate===!1)return;this._handleMouseDownRotate(n),this.state=dt.ROTATE}else{if(this.enablePan===!1)return;this._handleMouseDownPan(n),this.state=dt.PAN}break;default:this.state=dt.NONE}this.state!==dt.NONE&&this.dispatchEvent(ay)}function LN(n){switch(this.state){case dt.ROTATE:if(this.enableRotate===!1)return;this._handleMouseMoveRotate(n);break;case dt.DOLLY:if(this.enableZoom===!1)return;this._handleMouseMoveDolly(n);break;case dt.PAN:if(this.enablePan===!1)return;this._handleMouseMovePan(n);break}}function wN(n){this.enabled===!1||this.enableZoom===!1||this.state!==dt.NONE||(n.preventDefault(),this.dispatchEvent(ay),this._handleMouseWheel(this._customWheelEvent(n)),this.dispatchEvent(pL))}function IN(n){this.enabled!==!1&&this._handleKeyDown(n)}function AN(n){switch(this._trackPointer(n),this._pointers.length){case 1:switch(this.touches.ONE){case xr.ROTATE:if(this.enableRotate===!1){this.state=dt.NONE;break}this._handleTouchStartRotate(n),this.state=dt.TOUCH_ROTATE;break;case xr.PAN:if(this.enablePan===!1){this.state=dt.NONE;break}this._handleTouchStartPan(n),this.state=dt.TOUCH_PAN;break;default:this.state=dt.NONE}break;case 2:switch(this.touches.TWO){case xr.DOLLY_PAN:if(this.enableZoom===!1&&this.enablePan===!1)return;this._handleTouchStartDollyPan(n),this.state=dt.TOUCH_DOLLY_PAN;break;case xr.DOLLY_ROTATE:if(this.enableZoom===!1&&this.enableRotate===!1)return;this._handleTouchStartDollyRotate(n),this.state=dt.TOUCH_DOLLY_ROTATE;break;default:this.state=dt.NONE}break;default:this.state=dt.NONE}this.state!==dt.NONE&&this.dispatchEvent(ay)}function EN(n){switch(this._trackPointer(n),this.state){case dt.TOUCH_ROTATE:if(this.enableRotate===!1)return;this._handleTouchMoveRotate(n),this.update();break;case dt.TOUCH_PAN:if(this.enablePan===!1)return;this._handleTouchMovePan(n),this.update();break;case dt.TOUCH_DOLLY_PAN:if(this.enableZoom===!1&&this.enablePan===!1)return;this._handleTouchMoveDollyPan(n),this.update();break;case dt.TOUCH_DOLLY_ROTATE:if(this.enableZoom===!1&&this.enableRotate===!1)return;this._handleTouchMoveDollyRotate(n),this.update();break;default:this.state=dt.NONE}}function CN(n){this.enabled!==!1&&n.preventDefault()}function TN(n){n.key==="Control"&&(this._controlActive=!0,this.domElement.ownerDocument.addEventListener("keyup",this._interceptControlUp,{passive:!0,capture:!0}))}function RN(n){n.key==="Control"&&(this._controlActive=!1,this.domElement.ownerDocument.removeEventListener("keyup",this._interceptControlUp,{passive:!0,capture:!0}))}var iy=1,PN=1.25,mL=new Rt().setFromCenterAndSize(new R,new R(1,1,1)),gL={perspective:Oh,front:new R(0,0,1),side:new R(1,0,0),top:new R(0,1,1e-4).normalize()},yi=Qe();function DN(n){let e=_t(lt.value);return e.includes(n.box.id)?"selected":e.some(t=>Yi(zn.value,t)?.id===n.box.id)?"twin":ia.value===n.box.id?"hovered":!e.length&&$i.value[0]?.id===n.box.id?"suggested":an(n)?"locked":"plain"}var Vh=class{constructor(e){this.canvas=e;this.studio=new Ko(e),this.controls=new zh(this.studio.camera,e),this.controls.addEventListener("change",()=>this.cameraMoved()),e.addEventListener("webglcontextrestored",()=>this.restage()),new ResizeObserver(()=>this.fitCanvas()).observe(e),this.fitCanvas();let t=on(()=>JSON.stringify(this.bounds()));pn(()=>{t.value&&this.restage()}),pn(()=>{this.showShape().catch(a=>Wo("Could not show the shape",a))}),pn(()=>{let a=rt.boxes.value?Gt.value:lt.value;t.value&&this.studio.setBoxes(a.map(i=>({box:i.box,look:DN(i)}))),this.invalidate()})}canvas;moves=Qe(0);view=Qe("perspective");painted=Qe(Va.peek());isCurrent=on(()=>this.painted.value===Va.value);studio;controls;framed=new Ut(new R,0);size=new Ie(1,1);loaded=Va.peek();frame=0;bounds(){return Zn(Mt(Gn(ie.value.tree)))}restage(){let e=this.bounds();if(e.isEmpty())return;this.studio.stage(e);let{center:t,radius:a}=this.studio.sphere;Math.abs(a-this.framed.radius)+t.distanceTo(this.framed.center)>.25*a&&this.look(this.view.peek()),this.invalidate()}async showShape(){let e=Va.value,t=e&&await Bh(e);e===Va.peek()&&(this.studio.setShape(t,ie.peek().unit),this.loaded=e,this.invalidate())}fitCanvas(){this.size.set(this.canvas.clientWidth||1,this.canvas.clientHeight||1),this.studio.resize(this.size.x,this.size.y,Math.min(devicePixelRatio,2)),this.cameraMoved()}cameraMoved(){let{camera:e}=this.studio,t=e.position.clone().sub(this.controls.target);e.fov===iy&&t.angleTo(gL[this.view.peek()])>.01&&(e.position.copy(this.controls.target).addScaledVector(t,iy/Ss),e.fov=Ss,this.view.value="perspective"),this.studio.focus(),this.moves.value=this.moves.peek()+1,this.invalidate()}invalidate(){this.frame||=requestAnimationFrame(()=>{this.frame=0,ie.peek().tree.length&&this.studio.render(),this.painted.value=this.loaded})}look(e){this.view.value=e,this.framed.copy(this.studio.sphere),this.controls.target.copy(this.framed.center),this.studio.look(gL[e],e==="perspective"?Ss:iy,PN),this.controls.update(),this.cameraMoved()}toScreen(e){let{x:t,y:a}=e.clone().project(this.studio.camera);return new Ie((1+t)/2,(1-a)/2).multiply(this.size)}pointer(e){let{left:t,top:a}=this.canvas.getBoundingClientRect();return new Ie(e.clientX-t,e.clientY-a)}pixelAt(e){let{position:t,fov:a}=this.studio.camera;return 2*Math.tan(gn.degToRad(a/2))*t.distanceTo(e)/this.size.y}towardsCamera(e){return this.studio.camera.position.clone().sub(e).normalize()}raycaster(e){let{x:t,y:a}=this.pointer(e).divide(this.size),i=new uu;return i.setFromCamera(new Ie(2*t-1,1-2*a),this.studio.camera),i}ray(e){return this.raycaster(e).ray}boxAt(e){let t=this.raycaster(e),a=t.intersectObject(this.studio.shape)[0]?.point;return Gt.value.flatMap(({box:r})=>{let s=ct(r);s.size.addScalar(this.studio.sphere.radius/50);let[o,l]=[ph(s),ph(s).invert()],u=t.ray.clone().applyMatrix4(l).intersectBox(mL,new R);if(!u)return[];let c=a&&mL.containsPoint(a.clone().applyMatrix4(l)),d=u.applyMatrix4(o).distanceTo(t.ray.origin);return[{id:r.id,rank:c?-1/Cu(s):d}]}).sort((r,s)=>r.rank-s.rank)[0]?.id}};var vs=(...n)=>n.filter((e,t,a)=>!!e&&e.trim()!==""&&a.indexOf(e)===t).join(" ").trim();var xL=n=>n?.replace(/([a-z0-9])([A-Z])/g,"$1-$2").toLowerCase();function yL(n,e,t=[]){if(e==null)throw new Error("[lucide]: iconNode is required when icon name is used");return{name:xL(n),size:24,node:e,...t.length>0?{aliases:t}:{}}}var _L=n=>{let e="",t=!1;for(let a of n){if(a==="-"||a==="_"||a<=" "){t=e.length>0;continue}e.length===0?e+=a.toLowerCase():e+=t?a.toUpperCase():a,t=!1}return e};var SL=n=>{let e=_L(n);return e.charAt(0).toUpperCase()+e.slice(1)};var Tr={xmlns:"http://www.w3.org/2000/svg",width:24,height:24,viewBox:"0 0 24 24",fill:"none",stroke:"currentColor","stroke-width":2,"stroke-linecap":"round","stroke-linejoin":"round"};function ry(n){return n!=null}function vL(n,e={}){let t=e.attributeNames??{},a=h=>t[h]??h,i=n.size??n.width??Tr.width,r=n.size??n.height??Tr.height,s=n.aliases?.filter(h=>typeof h=="string"&&h.trim()!=="").map(h=>`lucide-${h}`)??[],o=[...n.name?[`lucide-${n.name}`]:[],...s],l=e.className?.split(" ").filter(Boolean)??[],u=e.includeDefaultClasses===!1?vs(...l):vs("lucide",...o,...l),c=e.absoluteStrokeWidth?Number(e.strokeWidth??Tr["stroke-width"])*Number(n.size??n.width??Tr.width)/Number(e.size??e.width??Tr.width):e.strokeWidth??Tr["stroke-width"];return["svg",{...Object.entries(Tr).reduce((h,[f,p])=>(h[a(f)]=p,h),{}),..."color"in e&&e.color&&{[a("stroke")]:e.color},..."size"in e&&ry(e.size)&&{[a("width")]:e.size,[a("height")]:e.size},..."width"in e&&ry(e.width)&&{[a("width")]:e.width},..."height"in e&&ry(e.height)&&{[a("height")]:e.height},[a("stroke-width")]:c,...u&&{[a("class")]:u},[a("viewBox")]:`0 0 ${i} ${r}`,...e.hasA11yProp===!1?{[a("aria-hidden")]:"true"}:{},..."attributes"in e&&e.attributes},n.node.map(h=>{let[f,p,y]=h,m=e.nonScalingStroke?{[a("vector-effect")]:"non-scaling-stroke",...p}:p;return y?[f,m,y]:[f,m]})]}var bL=n=>{for(let e in n)if(e.startsWith("aria-")||e==="role"||e==="title")return!0;return!1};var NN=Oy({size:24,color:"currentColor",strokeWidth:2,absoluteStrokeWidth:!1,nonScalingStroke:!1,class:""});var ML=()=>DS(NN);var LL=({color:n,size:e,width:t,height:a,strokeWidth:i,absoluteStrokeWidth:r,nonScalingStroke:s,children:o,iconNode:l=[],icon:u={node:l,aliases:[],size:24},class:c="",...d})=>{let{size:h=24,strokeWidth:f=2,absoluteStrokeWidth:p=!1,nonScalingStroke:y=!1,color:m="currentColor",class:g=""}=ML()??{},[v,A,M=[]]=vL(u,{color:n??m,width:t??e??h,height:a??e??h,strokeWidth:i??f,absoluteStrokeWidth:r??p,nonScalingStroke:s??y,className:vs(g,c),hasA11yProp:!!o||bL(d),attributes:d});return tr(v,{...A},[...M.map(([w,b])=>tr(w,b)),...ip(o)])};function Pe(n,e,t=[]){let a=typeof n=="string"?yL(n,e,t):n,i=({class:r="",className:s="",children:o,...l})=>tr(LL,{...l,icon:a,class:vs(r,s)},o);return a.name&&(i.displayName=SL(a.name)),i}var wL={name:"box",size:24,node:[["path",{d:"M21 8a2 2 0 0 0-1-1.73l-7-4a2 2 0 0 0-2 0l-7 4A2 2 0 0 0 3 8v8a2 2 0 0 0 1 1.73l7 4a2 2 0 0 0 2 0l7-4A2 2 0 0 0 21 16Z",key:"hh9hay"}],["path",{d:"m3.3 7 8.7 5 8.7-5",key:"g66t2b"}],["path",{d:"M12 22V12",key:"d0xqtd"}]]};wL.node;var bs=Pe(wL);var IL={name:"boxes",size:24,node:[["path",{d:"M2.97 12.92A2 2 0 0 0 2 14.63v3.24a2 2 0 0 0 .97 1.71l3 1.8a2 2 0 0 0 2.06 0L12 19v-5.5l-5-3-4.03 2.42Z",key:"lc1i9w"}],["path",{d:"m7 16.5-4.74-2.85",key:"1o9zyk"}],["path",{d:"m7 16.5 5-3",key:"va8pkn"}],["path",{d:"M7 16.5v5.17",key:"jnp8gn"}],["path",{d:"M12 13.5V19l3.97 2.38a2 2 0 0 0 2.06 0l3-1.8a2 2 0 0 0 .97-1.71v-3.24a2 2 0 0 0-.97-1.71L17 10.5l-5 3Z",key:"8zsnat"}],["path",{d:"m17 16.5-5-3",key:"8arw3v"}],["path",{d:"m17 16.5 4.74-2.85",key:"8rfmw"}],["path",{d:"M17 16.5v5.17",key:"k6z78m"}],["path",{d:"M7.97 4.42A2 2 0 0 0 7 6.13v4.37l5 3 5-3V6.13a2 2 0 0 0-.97-1.71l-3-1.8a2 2 0 0 0-2.06 0l-3 1.8Z",key:"1xygjf"}],["path",{d:"M12 8 7.26 5.15",key:"1vbdud"}],["path",{d:"m12 8 4.74-2.85",key:"3rx089"}],["path",{d:"M12 13.5V8",key:"1io7kd"}]]};IL.node;var Gu=Pe(IL);var AL={name:"carets-to-axis-dashed-vertical",size:24,node:[["path",{d:"M12 14v2",key:"8jcxud"}],["path",{d:"M12 20v2",key:"1lh1kg"}],["path",{d:"M12 2v2",key:"tus03m"}],["path",{d:"M12 8v2",key:"1woqiv"}],["path",{d:"M20.288 16.703A1 1 0 0 0 22 16V8a1 1 0 0 0-1.712-.703l-3.99 3.991a1 1 0 0 0-.001 1.424z",key:"yp0klk"}],["path",{d:"M3.712 16.703A1 1 0 0 1 2 16V8a1 1 0 0 1 1.712-.703l3.99 3.991a1 1 0 0 1 .001 1.424z",key:"1pfpix"}]],aliases:["flip-vertical-2","triangles-centerline-dashed-vertical"]};AL.node;var Ha=Pe(AL);var EL={name:"check",size:24,node:[["path",{d:"M20 6 9 17l-5-5",key:"1gmf2c"}]]};EL.node;var zu=Pe(EL);var CL={name:"chevron-down",size:24,node:[["path",{d:"m6 9 6 6 6-6",key:"qrunsl"}]]};CL.node;var Vu=Pe(CL);var TL={name:"chevron-right",size:24,node:[["path",{d:"m9 18 6-6-6-6",key:"mthhwq"}]]};TL.node;var Hu=Pe(TL);var RL={name:"circle-exclamation-point",size:24,node:[["circle",{cx:"12",cy:"12",r:"10",key:"1mglay"}],["line",{x1:"12",x2:"12",y1:"8",y2:"12",key:"1pkeuh"}],["line",{x1:"12",x2:"12.01",y1:"16",y2:"16",key:"4dfq90"}]],aliases:["alert-circle","circle-alert"]};RL.node;var Aa=Pe(RL);var PL={name:"combine",size:24,node:[["path",{d:"M14 3a1 1 0 0 1 1 1v5a1 1 0 0 1-1 1",key:"1l7d7l"}],["path",{d:"M19 3a1 1 0 0 1 1 1v5a1 1 0 0 1-1 1",key:"9955pe"}],["path",{d:"m7 15 3 3",key:"4hkfgk"}],["path",{d:"m7 21 3-3H5a2 2 0 0 1-2-2v-2",key:"1xljwe"}],["rect",{x:"14",y:"14",width:"7",height:"7",rx:"1",key:"1cdgtw"}],["rect",{x:"3",y:"3",width:"7",height:"7",rx:"1",key:"zi3rio"}]]};PL.node;var Wu=Pe(PL);var DL={name:"download",size:24,node:[["path",{d:"M12 15V3",key:"m9g1x1"}],["path",{d:"M21 15v4a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2v-4",key:"ih7n3h"}],["path",{d:"m7 10 5 5 5-5",key:"brsn70"}]]};DL.node;var qu=Pe(DL);var NL={name:"folder-open",size:24,node:[["path",{d:"m6 14 1.5-2.9A2 2 0 0 1 9.24 10H20a2 2 0 0 1 1.94 2.5l-1.54 6a2 2 0 0 1-1.95 1.5H4a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2h3.9a2 2 0 0 1 1.69.9l.81 1.2a2 2 0 0 0 1.67.9H18a2 2 0 0 1 2 2v2",key:"usdka0"}]]};NL.node;var Xu=Pe(NL);var FL={name:"keyboard",size:24,node:[["path",{d:"M10 8h.01",key:"1r9ogq"}],["path",{d:"M12 12h.01",key:"1mp3jc"}],["path",{d:"M14 8h.01",key:"1primd"}],["path",{d:"M16 12h.01",key:"1l6xoz"}],["path",{d:"M18 8h.01",key:"emo2bl"}],["path",{d:"M6 8h.01",key:"x9i8wu"}],["path",{d:"M7 16h10",key:"wp8him"}],["path",{d:"M8 12h.01",key:"czm47f"}],["rect",{width:"20",height:"16",x:"2",y:"4",rx:"2",key:"18n3k1"}]]};FL.node;var Yu=Pe(FL);var OL={name:"lock",size:24,node:[["rect",{width:"18",height:"11",x:"3",y:"11",rx:"2",ry:"2",key:"1w4ew1"}],["path",{d:"M7 11V7a5 5 0 0 1 10 0v4",key:"fwvmzm"}]]};OL.node;var Ms=Pe(OL);var BL={name:"magnet",size:24,node:[["path",{d:"m12 15 4 4",key:"lnac28"}],["path",{d:"M2.352 10.648a1.205 1.205 0 0 0 0 1.704l2.296 2.296a1.205 1.205 0 0 0 1.704 0l6.029-6.029a1 1 0 1 1 3 3l-6.029 6.029a1.205 1.205 0 0 0 0 1.704l2.296 2.296a1.205 1.205 0 0 0 1.704 0l6.365-6.367A1 1 0 0 0 8.716 4.282z",key:"nlhkjb"}],["path",{d:"m5 8 4 4",key:"j6kj7e"}]]};BL.node;var Zu=Pe(BL);var UL={name:"move",size:24,node:[["path",{d:"M12 2v20",key:"t6zp3m"}],["path",{d:"m15 19-3 3-3-3",key:"11eu04"}],["path",{d:"m19 9 3 3-3 3",key:"1mg7y2"}],["path",{d:"M2 12h20",key:"9i4pu4"}],["path",{d:"m5 9-3 3 3 3",key:"j64kie"}],["path",{d:"m9 5 3-3 3 3",key:"l8vdw6"}]]};UL.node;var Ku=Pe(UL);var kL={name:"panel-bottom",size:24,node:[["rect",{width:"18",height:"18",x:"3",y:"3",rx:"2",key:"afitv7"}],["path",{d:"M3 15h18",key:"5xshup"}]]};kL.node;var Ju=Pe(kL);var GL={name:"plus",size:24,node:[["path",{d:"M5 12h14",key:"1ays0h"}],["path",{d:"M12 5v14",key:"s699le"}]]};GL.node;var $u=Pe(GL);var zL={name:"redo-2",size:24,node:[["path",{d:"m15 14 5-5-5-5",key:"12vg1m"}],["path",{d:"M20 9H9.5A5.5 5.5 0 0 0 4 14.5A5.5 5.5 0 0 0 9.5 20H13",key:"6uklza"}]]};zL.node;var ju=Pe(zL);var VL={name:"refresh-cw",size:24,node:[["path",{d:"M3 12a9 9 0 0 1 9-9 9.75 9.75 0 0 1 6.74 2.74L21 8",key:"v9h5vc"}],["path",{d:"M21 3v5h-5",key:"1q7to0"}],["path",{d:"M21 12a9 9 0 0 1-9 9 9.75 9.75 0 0 1-6.74-2.74L3 16",key:"3uifl3"}],["path",{d:"M8 16H3v5",key:"1cv678"}]]};VL.node;var Qu=Pe(VL);var HL={name:"rotate-cw",size:24,node:[["path",{d:"M21 12a9 9 0 1 1-9-9c2.52 0 4.93 1 6.74 2.74L21 8",key:"1p45f6"}],["path",{d:"M21 3v5h-5",key:"1q7to0"}]]};HL.node;var ec=Pe(HL);var WL={name:"save",size:24,node:[["path",{d:"M15.2 3a2 2 0 0 1 1.4.6l3.8 3.8a2 2 0 0 1 .6 1.4V19a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2z",key:"1c8476"}],["path",{d:"M17 21v-7a1 1 0 0 0-1-1H8a1 1 0 0 0-1 1v7",key:"1ydtos"}],["path",{d:"M7 3v4a1 1 0 0 0 1 1h7",key:"t51u73"}]]};WL.node;var tc=Pe(WL);var qL={name:"scaling",size:24,node:[["path",{d:"M12 3H5a2 2 0 0 0-2 2v14a2 2 0 0 0 2 2h14a2 2 0 0 0 2-2v-7",key:"1m0v6g"}],["path",{d:"M14 15H9v-5",key:"pi4jk9"}],["path",{d:"M16 3h5v5",key:"1806ms"}],["path",{d:"M21 3 9 15",key:"15kdhq"}]]};qL.node;var nc=Pe(qL);var XL={name:"shuffle",size:24,node:[["path",{d:"m18 14 4 4-4 4",key:"10pe0f"}],["path",{d:"m18 2 4 4-4 4",key:"pucp1d"}],["path",{d:"M2 18h1.973a4 4 0 0 0 3.3-1.7l5.454-8.6a4 4 0 0 1 3.3-1.7H22",key:"1ailkh"}],["path",{d:"M2 6h1.972a4 4 0 0 1 3.6 2.2",key:"km57vx"}],["path",{d:"M22 18h-6.041a4 4 0 0 1-3.3-1.8l-.359-.45",key:"os18l9"}]]};XL.node;var ac=Pe(XL);var YL={name:"square-split-vertical",size:24,node:[["path",{d:"M2 12h20",key:"9i4pu4"}],["path",{d:"M21 16v3a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2v-3",key:"14rx03"}],["path",{d:"M3 8V5a2 2 0 0 1 2-2h14a2 2 0 0 1 2 2v3",key:"1haecz"}]],aliases:["split-square-vertical"]};YL.node;var Rr=Pe(YL);var ZL={name:"trash",size:24,node:[["path",{d:"M10 11v6",key:"nco0om"}],["path",{d:"M14 11v6",key:"outv1u"}],["path",{d:"M19 6v14a2 2 0 0 1-2 2H7a2 2 0 0 1-2-2V6",key:"miytrc"}],["path",{d:"M3 6h18",key:"d0wm0j"}],["path",{d:"M8 6V4a2 2 0 0 1 2-2h4a2 2 0 0 1 2 2v2",key:"e791ji"}]],aliases:["trash-2"]};ZL.node;var Pr=Pe(ZL);var KL={name:"triangle-exclamation-point",size:24,node:[["path",{d:"m21.73 18-8-14a2 2 0 0 0-3.48 0l-8 14A2 2 0 0 0 4 21h16a2 2 0 0 0 1.73-3",key:"wmoenq"}],["path",{d:"M12 9v4",key:"juzpu7"}],["path",{d:"M12 17h.01",key:"p32p05"}]],aliases:["alert-triangle","triangle-alert"]};KL.node;var Wa=Pe(KL);var JL={name:"undo-2",size:24,node:[["path",{d:"M9 14 4 9l5-5",key:"102s5s"}],["path",{d:"M4 9h10.5a5.5 5.5 0 0 1 5.5 5.5a5.5 5.5 0 0 1-5.5 5.5H11",key:"f3b9sd"}]]};JL.node;var ic=Pe(JL);var $L={name:"x",size:24,node:[["path",{d:"M18 6 6 18",key:"1bl5f8"}],["path",{d:"m6 6 12 12",key:"d8bk6v"}]]};$L.node;var rc=Pe($L);function ON(){return[...(ie.value.name.match(/[\p{L}\p{M}\p{N}_]+/gu)??[ie.value.category]).join("-")].slice(0,60).join("")}function Hh(n,e){let t=document.createElement("a");t.href=URL.createObjectURL(new Blob([e.slice()],{type:"application/octet-stream"})),t.download=`${ON()}.${n}`,t.click(),setTimeout(()=>URL.revokeObjectURL(t.href),6e4)}async function jL(){await qo(),Hh("project.json",yh(ie.value))}function QL(){Hh("layout.json",wi(Na,Kn(ie.value),{prettySpaces:2}))}async function ew(){Hh("design.json",wi(Wr,await Xo()))}async function tw(n){let{mesh:e}=await An.extractMesh({design:await Xo(),options:n});if(!e)throw new Error("the server sent no mesh");Hh(Oc[e.format].replace("FORMAT_","").toLowerCase(),e.data)}var sc=Qe();function Xh(n){ie.value={...ie.value,tree:xh(ie.value.tree,Math.max(n,0))}}var iw=()=>ie.value.tree.length>0,nw=()=>lt.value.length>0;function _i(n,e,t,a,i=iw){return{label:n,keys:e,icon:t,enabled:i,act:()=>zt(`Could not ${n.toLowerCase()}`,a)}}function sy(n,e,t,a){return{label:n,keys:[e],icon:t,act:()=>rt.tool.value=a,pressed:()=>rt.tool.value===a}}function Wh(n,e,t,a){return{label:n,keys:[e],icon:t,act:()=>a.value=!a.value,pressed:()=>a.value}}function qh(n,e,t){return{label:n,keys:[e],act:()=>yi.value?.look(t),pressed:()=>yi.value?.view.value===t}}function aw(n,e,t,a){return{label:n,keys:[e],icon:t,enabled:iw,act:()=>sc.value=a}}var ft={split:_i("Split",["S"],Rr,Ih),merge:_i("Merge",["M"],Wu,kM,()=>lt.value.length>1),redraw:_i("Redraw",["D"],Qu,HM),add:_i("Add a box",["A"],$u,GM),remove:_i("Delete",["Delete","Backspace"],Pr,zM,nw),lock:{..._i("Lock",["L"],Ms,VM,nw),pressed:()=>lt.value.some(an)},parts:_i("Break into parts",["P"],Gu,XM),undo:_i("Undo",["Mod+Z"],ic,gM,()=>Vo.value.length>0),redo:_i("Redo",["Mod+Shift+Z","Mod+Y"],ju,xM,()=>Pu.value.length>0),selectAll:{label:"Select all",keys:["Mod+A"],act:()=>Ki(_t(Gt.value))},deselect:{label:"Select nothing",keys:["Escape"],act:()=>Ki([])},coarser:{label:"Coarser",keys:["["],act:()=>Xh(ko(ie.value.tree)-1)},finer:{label:"Finer",keys:["]"],act:()=>Xh(ko(ie.value.tree)+1)},move:sy("Move","W",Ku,"move"),resize:sy("Resize","E",nc,"resize"),rotate:sy("Rotate","R",ec,"rotate"),snap:Wh("Snap","N",Zu,rt.snap),mirror:Wh("Mirror","X",Ha,rt.mirror),boxes:Wh("Boxes","B",bs,rt.boxes),variations:Wh("Show variations","V",Ju,rt.variations),perspective:qh("3D","0","perspective"),front:qh("Front","1","front"),side:qh("Side","2","side"),top:qh("Top","3","top"),open:{label:"Open",keys:["Mod+O"],icon:Xu,act:RM},save:_i("Save",["Mod+S"],tc,jL),download:aw("Download","Mod+E",qu,"download"),help:aw("Shortcuts","?",Yu,"help")},Yh=({keys:[n=""]})=>n.replace("Mod+",navigator.userAgent.includes("Mac")?"\u2318":"Ctrl+");function rw(n){let e=n.ctrlKey||n.metaKey;if(n.altKey&&/^[a-z0-9]$/i.test(n.key))return;let t=n.key.length===1?n.key.toUpperCase():n.key,a=e?`Mod+${n.shiftKey?"Shift+":""}${t}`:t,i=Object.values(ft).find(({keys:l})=>l.includes(a)),r=n.target instanceof Element&&n.target.matches("input[type=text], select"),s=document.querySelector("dialog[open], :popover-open");if(!i||r&&i!==ft.save||s)return;n.preventDefault(),r&&n.target instanceof HTMLElement&&n.target.blur();let o=n.repeat&&i!==ft.undo&&i!==ft.redo;!xn.value&&!o&&(i.enabled?.()??!0)&&i.act()}var BN=Symbol.for("pv"),UN=0;function E(n,e,t,a,i,r){e||(e={});var s,o,l=e;if("ref"in l&&typeof n!="function")for(o in l={},e)o=="ref"?s=e[o]:l[o]=e[o];var u={type:n,props:l,key:t,ref:s,__k:null,__:null,__b:0,__e:null,__c:null,constructor:BN,__v:--UN,__i:-1,__u:0};return(i||r)&&(u.__source=i,u.__self=r),nt.vnode&&nt.vnode(u),u}var ji=n=>n.charAt(0).toUpperCase()+n.slice(1),Zh=(n,e,t=`${e}s`)=>`${n.toLocaleString("en")} ${n===1?e:t}`;function Ct({command:n,look:e="",label:t}){let{icon:a,enabled:i,pressed:r,act:s}=n,o=t??n.label;return E("button",{type:"button",class:e,"aria-label":o,title:`${o} (${Yh(n)})`,"aria-pressed":r?.(),disabled:!(i?.()??!0),onClick:s,children:[a&&E(a,{size:16,strokeWidth:1.75}),!e.includes("icon")&&E("span",{children:o})]})}function $o({label:n,value:e,onCommit:t,...a}){let[i,r]=Xr();return E("input",{...a,type:"text","aria-label":n,spellcheck:!1,autocomplete:"off",value:i??e,onFocus:s=>s.currentTarget.select(),onInput:s=>r(s.currentTarget.value),onKeyDown:({key:s,currentTarget:o})=>{s==="Escape"&&(o.value=e),(s==="Escape"||s==="Enter")&&o.blur()},onBlur:({currentTarget:s})=>{r(void 0),s.value!==e&&t(s.value)}})}function Dr(n){let[e,t]=Xr(n.usual??String(n.options[0]?.[0]));return E("label",{class:"form-row",children:[E("span",{children:n.label}),E("select",{name:n.name,"aria-label":n.label,value:e,onChange:a=>t(a.currentTarget.value),children:n.options.map(([a,i])=>E("option",{value:a,children:i},a))})]})}function oc({title:n,children:e,onClose:t,onSubmit:a}){let i=Ws(null);return Ml(()=>i.current?.showModal(),[]),E("dialog",{ref:i,"aria-label":n,onClose:t??(()=>i.current?.showModal()),children:[E("h2",{tabIndex:a?void 0:-1,children:n}),E("form",{onSubmit:r=>{r.preventDefault();let s=new FormData(r.currentTarget);a?.(o=>String(s.get(o)??""))},children:e}),t&&E(oy,{onClick:t})]})}function oy({onClick:n}){return E("button",{type:"button",class:"icon close","aria-label":"Close",onClick:n,children:E(rc,{size:16})})}var kN=8;function sw({node:n,depth:e}){let{id:t}=n.box,a=gh(n),i=a?Vu:Hu,r=!a&&La.value.includes(t);return E(Ln,{children:[E("li",{class:a?"group":"box","data-picked":r,"data-hovered":ia.value===t,style:{paddingLeft:`${4+12*Math.min(e,kN)}px`},onPointerEnter:()=>ia.value=t,onPointerLeave:()=>ia.value=void 0,children:[Rn(n)?E("button",{class:"twist","aria-label":`${a?"Fold":"Unfold"} ${t}`,onClick:()=>gx([t],a),children:E(i,{size:14})}):E("span",{class:"twist",children:E(bs,{size:13,strokeWidth:1.75})}),E("button",{class:"name",title:t,"aria-pressed":r,onClick:s=>Ki(_t(aa([n])),s.shiftKey||s.ctrlKey||s.metaKey),children:t}),$i.value[0]?.id===t&&E("span",{class:"badge",children:"Split next"}),!a&&an(n)&&E(Ms,{size:13,"aria-label":"Locked",role:"img"})]}),a&&n.children.map(s=>E(sw,{node:s,depth:e+1},s.box.id))]})}function ow(){let{tree:n}=ie.value,e=ox(n).length;return E("aside",{class:"panel left","aria-label":"Boxes",children:[E("header",{class:"row spread",children:[E("h2",{children:"Boxes"}),E(Ct,{command:ft.add,look:"icon"})]}),E("ul",{class:"tree",children:n.map(t=>E(sw,{node:t,depth:0},t.box.id))}),E("section",{class:"detail",children:[E("div",{class:"row spread",children:[E("h3",{children:"Detail"}),E("span",{class:"muted",children:Zh(Gt.value.length,"box","boxes")})]}),E("input",{type:"range","aria-label":"Detail",max:e,value:ko(n),disabled:!e,onInput:t=>Xh(t.currentTarget.valueAsNumber)}),E("div",{class:"row spread muted small",children:[E("span",{children:"Coarse"}),E("span",{children:"Fine"})]})]})]})}var GN=[[1,"GLB"],[2,"OBJ"],[3,"STL"],[4,"PLY"],[5,"3MF"]],zN=[[0,"One solid"],[1,"One for each box"],[2,"One for each part"]],lw=[[1,"Y"],[2,"Z"]],VN=[[1,"As in the editor"],[2,"Middle of the base"]],cy=()=>sc.value=void 0,uy=(n=[],e=t=>t)=>n.map(t=>[t,e(t)]);function ly(n){cy(),zt("Could not download",n)}function HN(){let[n,e]=Xr(1),t=Yt.value?.limits,a=n===1;return E(oc,{title:"Download",onClose:cy,onSubmit:r=>{let s=u=>Number(r(u)),o={unit:r("unit"),upAxis:s("up"),origin:s("origin")},l={format:n,parts:s("parts"),maxFaces:s("faces"),uvs:!!r("uvs"),...o};ly(()=>tw(l))},children:[E("div",{class:"segments",role:"group","aria-label":"Format",children:GN.map(([r,s])=>E("button",{type:"button","aria-pressed":n===r,onClick:()=>e(r),children:s},r))}),n!==3&&n!==4&&E(Dr,{label:"Objects",name:"parts",options:zN}),E("label",{class:"form-row",children:[E("span",{children:"Most triangles"}),E("input",{name:"faces",type:"number",required:!0,min:t?.minFaces,max:t?.maxFaces,defaultValue:t?.defaultFaces})]}),E(Dr,{label:"Origin",name:"origin",options:VN}),!a&&E(Dr,{label:"Unit",name:"unit",options:uy(Yt.value?.units),usual:ie.value.unit||"m"}),!a&&E(Dr,{label:"Up axis",name:"up",options:lw}),(a||n===2)&&E("label",{class:"form-row",children:[E("span",{children:"Texture coordinates"}),E("input",{name:"uvs",type:"checkbox"})]}),a&&E("p",{class:"muted",children:"A GLB is always in metres, with Y up."}),E("button",{class:"primary",children:"Download mesh"}),E("footer",{class:"row tight",children:[E("span",{class:"muted caption",children:"For the CLI and the API"}),E("button",{type:"button",onClick:()=>ly(QL),children:"Layout"}),E("button",{type:"button",onClick:()=>ly(ew),children:"Design"})]})]})}function WN(){let n=[["Select more","Shift+Click"],["Drag without snapping","Alt"]],e=Object.values(ft).map(t=>[t.label,Yh(t)]);return E(oc,{title:"Shortcuts",onClose:cy,children:[E("ul",{class:"shortcuts",children:[...e,...n].map(([t,a])=>E("li",{class:"row spread",children:[t," ",E("kbd",{children:a})]},t))}),E("a",{class:"muted small",href:"licenses.txt",target:"_blank",children:"Third-party licences"})]})}function qN({file:n,work:e,isBare:t}){let a=uy(Yt.value?.categories,ji);return E(oc,{title:"What is in this file?",onClose:()=>Ar.value=void 0,onSubmit:i=>PM(i("category"),i("unit")||e.unit,Number(i("up"))===2),children:[E("p",{class:"muted",children:["The boxes of \u201C",n,"\u201D are ready. A new shape will be drawn in them."]}),E(Dr,{label:"Category",name:"category",options:a,usual:ie.value.category}),t&&E(Dr,{label:"Unit",name:"unit",options:uy(Yt.value?.units),usual:e.unit}),t&&E(Dr,{label:"Up axis",name:"up",options:lw}),E("button",{class:"primary",children:"Open"})]})}function XN({refused:n}){return E(oc,{title:"This server needs an API key",onSubmit:e=>XS(e("key").trim()),children:[E("p",{class:"muted",children:"Ask whoever runs the server for one. It is kept until you close this tab."}),n&&E("p",{class:"refusal",children:"The server did not accept that key."}),E("input",{name:"key",type:"password","aria-label":"API key",placeholder:"API key",required:!0,pattern:"\\s*[!-~]+\\s*"}),E("button",{class:"primary",children:"Continue"})]})}function uw(){return Kr.value?E(XN,{refused:Kr.value.refused}):Ar.value?E(qN,{...Ar.value},Ar.value.file):sc.value==="download"?E(HN,{}):sc.value==="help"?E(WN,{}):null}var cw=1e9,dw=()=>Ji(ie.value.unit)/Ji(rt.unit.value),fw=(n,e)=>String(Number(n.toFixed(e))+0),dy=n=>fw(n*dw(),wM(rt.unit.value)-1);function YN(n,e){let t=n.trim()?Number(n.replace(",",".")):NaN;if(!(Math.abs(t)<cw))throw new Error("type a number, such as 42.5");if(e&&t<1/cw)throw new Error("a size must be above zero");return t}function ZN(){return E("select",{class:"unit","aria-label":"Unit shown",value:rt.unit.value,onChange:n=>rt.unit.value=n.currentTarget.value,children:Yt.value?.units.map(n=>E("option",{value:n,children:n},n))})}function lc({title:n,kind:e,values:t,disabled:a,onChange:i}){let r=e==="angle",s=(o,l)=>zt(`Could not set the ${n.toLowerCase()}`,()=>i(o,YN(l,e==="size")/(r?1:dw())));return E("div",{class:"measures",children:[E("div",{class:"row spread",children:[E("h3",{children:n}),e==="size"?E(ZN,{}):E("span",{class:"muted small",children:r?"degrees":rt.unit.value})]}),E("div",{class:"triple",children:Xi.map(o=>E("label",{class:`axis-${o}`,children:[E("span",{children:"XYZ"[o]}),E($o,{label:`${n} ${"XYZ"[o]}`,inputMode:"decimal",value:r?fw(t[o]??0,1):dy(t[o]??0),disabled:a,onCommit:l=>s(o,l)})]},o))})]})}var hw=({rotation:n})=>new R().setFromEuler(new xa().setFromQuaternion(n));function KN(n,e,t){let a=hw(n).setComponent(e,gn.degToRad(t));return{...n,rotation:new mt().setFromEuler(new xa().setFromVector3(a))}}var JN=(n,e)=>-Math.round(ba(n,e).y);function $N({node:n}){let{id:e,singlePart:t}=n.box,a=ct(n.box),i=Yi(zn.value,e),r=an(n);return E(Ln,{children:[E("section",{children:[E("div",{class:"title",children:E($o,{label:"Box name",value:e,onCommit:s=>zt("Could not rename",()=>WM(e,s))})}),i&&E("p",{class:"muted",children:["Mirrored with ",i.id]}),Rn(n)&&E("p",{class:"muted",children:"A folded group. Resizing or redrawing makes it one box."}),E("div",{class:"pair",children:[E(Ct,{command:ft.split,look:"outlined"}),E(Ct,{command:ft.redraw,look:"outlined"}),E(Ct,{command:ft.lock,look:"outlined"}),E(Ct,{command:ft.remove,look:"outlined"})]})]}),E("section",{children:[E(lc,{title:"Size",kind:"size",values:a.size.toArray(),disabled:r,onChange:(s,o)=>Ah(e,l=>mh(l,s,o,JN(l,s)))}),E(lc,{title:"Position",kind:"position",values:a.center.toArray(),disabled:r,onChange:(s,o)=>Ah(e,l=>({...l,center:l.center.setComponent(s,o)}))}),E(lc,{title:"Rotation",kind:"angle",values:hw(a).toArray().map(gn.radToDeg),disabled:r,onChange:(s,o)=>Ah(e,l=>KN(l,s,o))}),!Rn(n)&&E("label",{class:"row",children:[E("input",{type:"checkbox",checked:t,disabled:r,onChange:()=>zt("Could not change the box",()=>_x([e],{singlePart:!t}))}),"Holds a single part"]})]})]})}function jN(){return E("section",{children:[E("h2",{children:[lt.value.length," boxes selected"]}),E("div",{class:"pair",children:[ft.merge,ft.redraw,ft.lock,ft.remove].map(n=>E(Ct,{command:n,look:"outlined"},n.label))})]})}function QN(){let n=Gt.value.length===1,e=$i.value.slice(0,3);return E("section",{children:[E("h2",{children:n?"Start by splitting the box":"Split further, or shape a box"}),E("p",{class:"muted",children:n?"Each split gives you finer control. Click a box to drag it, and the shape follows.":"Click any box to resize, move or redraw it. The other parts stay as they are."}),E(Ct,{command:ft.split,look:"primary",label:n?"Split the box":"Split the suggested box"}),!n&&e.length>0&&E("ol",{class:"ranking","aria-label":"Suggested splits",children:e.map(({id:t,probability:a})=>E("li",{onPointerEnter:()=>ia.value=t,onPointerLeave:()=>ia.value=void 0,children:E("button",{onClick:()=>Ki([t]),children:[E("span",{children:t}),E("span",{class:"share",style:{"--share":`${100*a}%`}}),E("span",{class:"muted",children:[Math.round(100*a),"%"]})]})},t))})]})}function e2(){let{size:n}=Mr(Mt(Gn(dx.value.tree)));return E("section",{children:[E(lc,{title:"Overall size",kind:"size",values:n.toArray(),onChange:qM}),E("div",{class:"stack",children:[E(Ct,{command:ft.redraw,look:"outlined",label:"Redraw everything"}),E(Ct,{command:ft.parts,look:"outlined"})]})]})}function t2({mesh:{checks:n,faceCount:e,notes:t}}){if(!n)return null;let a=[[n.watertight,n.watertight?"Watertight":"Not watertight"],[n.pieces===1,n.pieces===1?"One piece":`${n.pieces} separate pieces`],[n.stands,n.stands?"Stands on its own":"May tip over"]];return E("section",{class:"checks","aria-label":"Checks",children:[E("div",{class:"row spread",children:[E("h3",{children:ji(ie.value.category)}),E("span",{class:"muted",children:Zh(e,"triangle")})]}),E("ul",{children:a.map(([i,r])=>E("li",{class:i?"row good":"row doubtful",children:[i?E(zu,{size:14}):E(Wa,{size:14})," ",r]},r))}),t.map(i=>E("p",{class:"muted small",children:[ji(i),"."]},i))]})}function pw(){let[n,e]=lt.value;return E("aside",{class:"panel right","aria-label":"Inspector",children:[n&&(e?E(jN,{}):E($N,{node:n},n.box.id)),!n&&ie.value.tree.length>0&&E(Ln,{children:[E(QN,{}),E(e2,{})]}),Va.value&&E(t2,{mesh:Va.value})]})}var n2=7,mw=gn.degToRad(5),a2=.004,gw=n=>rt.snap.value!==n.altKey,xw=()=>br(Zn(Mt(Gt.value)));function yw(n,e){let t=vr(n).map(a=>a.dot(e));return[Math.min(...t),Math.max(...t)]}function _w(n){let e=Du(ie.value,_t(lt.value),zn.value),t=Mt(Gt.value).filter(({id:i})=>!e.includes(i)),a=i=>Xi.some(r=>Math.abs(ba(i,r).dot(n))>1-1e-6);return t.map(ct).filter(a).flatMap(i=>yw(i,n))}function Sw(n,e,t,a,i,r=1){let s=d=>{let h=n.view.ray(d),f=h.direction.dot(t),p=h.origin.clone().sub(e);return(p.dot(t)-f*p.dot(h.direction))/Math.max(1-f**2,1e-4)},o=s(n.start),l=n2*n.view.pixelAt(e),u=Ji(rt.unit.value)/Ji(ie.value.unit),c=Mh(xw()/u)*u;return d=>{let h=s(d)-o;if(!gw(d))return h;let[f]=a.toSorted((p,y)=>Math.abs(p-h)-Math.abs(y-h));return f!==void 0&&Math.abs(f-h)<l?f:(Math.round((i+r*h)/c)*c-i)/r}}function vw(n){let e=Mt(lt.value);return t=>new Map(e.map(a=>[a.id,Uo(ct(a),n,t)]))}function bw(n){let{frame:e,axis:t}=n,a=ui(t),i=e.center.dot(a),r=_w(a).flatMap(l=>yw(e,a).map(u=>l-u));t===0&&r.push(zn.value.plane-i);let[s,o]=[Sw(n,e.center,a,r,i),vw(e)];return l=>o({...e,center:e.center.clone().addScaledVector(a,s(l))})}function fy(n,e,t){return n.center.clone().addScaledVector(ba(n,e),t*n.size.getComponent(e)/2)}function Mw(n){let{frame:e,axis:t,side:a}=n,[i=""]=_t(lt.value),r=ba(e,t).multiplyScalar(a),s=fy(e,t,a),o=e.size.getComponent(t),l=zn.value.images.get(i)?.id===i&&Math.abs(r.x)>.99,u=l?2:1,c=_w(r).map(f=>f-s.dot(r)),d=Sw(n,s,r,c,o,u),h=Math.min(a2*xw(),o);return f=>{let p=mh(e,t,Math.max(o+u*d(f),h),l?0:-a);return new Map([[i,p]])}}function Lw({view:n,start:e,frame:t,axis:a}){let i=ui(a),r=n.toScreen(t.center),s=u=>n.pointer(u).sub(r).angle(),o=n.towardsCamera(t.center).dot(i)>0?-1:1,l=vw(t);return u=>{let c=o*(s(u)-s(e)),d=gw(u)?Math.round(c/mw)*mw:c;return l({...t,rotation:new mt().setFromAxisAngle(i,d).multiply(t.rotation)})}}var ww=84,i2=18,r2=3,Iw=.97;function hy(n,e){let{start:t,view:a}=e;if(t.button!==0||fi.value||!(t.currentTarget instanceof Element))return;t.currentTarget.setPointerCapture(t.pointerId);let i=n(e),r=new AbortController,s={signal:r.signal},o=u=>{!xn.value&&a.pointer(u).distanceTo(a.pointer(t))<r2||(xn.value=vh(ie.value,i(u),zn.value))},l=u=>{r.abort(),Za(()=>{u&&xn.value&&yn(xn.value),xn.value=void 0})};addEventListener("pointermove",o,s),addEventListener("pointerup",()=>l(!0),s),addEventListener("pointercancel",()=>l(!1),s),addEventListener("keydown",u=>u.key==="Escape"&&l(!1),s)}var uc=n=>`M${n.map(({x:e,y:t})=>`${e.toFixed(1)} ${t.toFixed(1)}`).join("L")}`;function s2({view:n,frame:e,axis:t}){let a=ui(t);if(Math.abs(n.towardsCamera(e.center).dot(a))>Iw)return null;let i=n.toScreen(e.center),r=n.toScreen(e.center.clone().addScaledVector(a,ww*n.pixelAt(e.center))),s=r.clone().sub(i).angle()*180/Math.PI;return E("g",{class:`handle axis-${t}`,onPointerDown:o=>hy(bw,{view:n,start:o,frame:e,axis:t,side:1}),children:[E("path",{class:"reach",d:uc([i.clone().lerp(r,.2),r])}),E("path",{class:"line",d:uc([i,r])}),E("path",{class:"knob","data-handle":`move ${"xyz"[t]}`,d:"M-6 -6.5L9 0L-6 6.5Z",transform:`translate(${r.x} ${r.y}) rotate(${s})`})]})}function o2({view:n,frame:e,axis:t,side:a}){let i=fy(e,t,a),r=ba(e,t).multiplyScalar(a),s=n.towardsCamera(i).dot(r);if(Math.abs(s)>Iw)return null;let o=n.toScreen(i.clone().addScaledVector(r,i2*n.pixelAt(i)));return E("g",{class:`handle axis-${t} ${s<-.05?"behind":""}`,onPointerDown:l=>hy(Mw,{view:n,start:l,frame:e,axis:t,side:a}),children:[E("path",{class:"line",d:uc([n.toScreen(i),o])}),E("circle",{class:"reach",cx:o.x,cy:o.y,r:3}),E("circle",{class:"knob","data-handle":`resize ${a>0?"+":"-"}${"xyz"[t]}`,cx:o.x,cy:o.y,r:6})]})}function l2({view:n,frame:e,axis:t}){let a=ui(t);if(Math.abs(n.towardsCamera(e.center).dot(a))<.1)return null;let i=ui(t===0?1:0).multiplyScalar(ww*n.pixelAt(e.center)),r=Array.from({length:65},(o,l)=>n.toScreen(i.clone().applyAxisAngle(a,l*Math.PI/32).add(e.center))),s=r[8];return E("g",{class:`handle axis-${t}`,onPointerDown:o=>hy(Lw,{view:n,start:o,frame:e,axis:t,side:1}),children:[E("path",{class:"reach",d:uc(r)}),E("path",{class:"line",d:uc(r)}),E("circle",{class:"knob","data-handle":`rotate ${"xyz"[t]}`,cx:s?.x,cy:s?.y,r:5})]})}function Aw({view:n}){let[e,t]=Mt(lt.value);if(!e||!n.moves.value||lt.value.some(an))return null;let a=t?Mr(Mt(lt.value)):ct(e),i=t&&rt.tool.value==="resize"?"move":rt.tool.value,r=Xi.map(s=>{let o={view:n,frame:a,axis:s};return i==="move"?E(s2,{...o},s):i==="rotate"?E(l2,{...o},s):[-1,1].map(l=>E(o2,{...o,side:l},l))});return E(Ln,{children:[E("svg",{class:"handles",children:r}),xn.value&&i==="resize"&&E("div",{class:"readout floating",children:[e.size.map(dy).join(" \xD7 ")," ",rt.unit.value]})]})}var u2=4;function c2(){let n=Ws(null),e=Ws(void 0),[t,a]=Xr(!0);return Ml(()=>{try{n.current&&(yi.value=new Vh(n.current))}catch{a(!1),rt.variations.value=!1}},[]),t?E("canvas",{ref:n,"aria-label":"3D view",class:ia.value?"over-box":"",onPointerDown:i=>e.current=i,onPointerMove:i=>ia.value=i.buttons?void 0:yi.value?.boxAt(i),onPointerLeave:()=>ia.value=void 0,onClick:i=>{let{clientX:r=0,clientY:s=0}=e.current??{};if(Math.hypot(i.clientX-r,i.clientY-s)>u2)return;let o=yi.value?.boxAt(i);Ki(o===void 0?[]:[o],i.shiftKey||i.ctrlKey||i.metaKey)}}):E("p",{class:"empty",children:"The 3D view needs WebGL, which is off in this browser."})}function d2({view:n}){let e=Gt.value.find(({box:r})=>r.id===$i.value[0]?.id);if(!e||!n.moves.value||lt.value.length||!rt.boxes.value)return null;let t=vr(ct(e.box)).map(r=>n.toScreen(r)),{x:a,y:i}=t.reduce((r,s)=>s.x-s.y>r.x-r.y?s:r);return E("button",{class:"callout",style:{left:`${a}px`,top:`${i}px`},onClick:()=>zt("Could not split",()=>Ih(e.box.id)),children:["Split this box ",E("kbd",{children:"S"})]})}function f2(){let n=!Yt.value&&!fi.value;return E("div",{class:"notices",children:[Ho.value&&E("div",{class:"notice floating",role:"alert",children:[E(Aa,{size:16}),E("p",{children:Ho.value}),n?E("button",{class:"outlined",onClick:wh,children:"Try again"}):E(oy,{onClick:()=>Ho.value=void 0})]}),Ir.value&&E("div",{class:"notice floating",role:"alert",children:[E(Aa,{size:16}),E("p",{children:["The shape is out of date: ",Ir.value,". Your boxes are kept."]}),E("button",{class:"outlined",onClick:Fu,children:"Try again"})]})]})}function Ew({isBusy:n}){let e=yi.value,{move:t,resize:a,rotate:i,snap:r,mirror:s,boxes:o,perspective:l,front:u,side:c,top:d}=ft;return E("div",{class:"stage",children:[E(c2,{}),e&&E(d2,{view:e}),e&&E(Aw,{view:e}),E("div",{class:"tools floating row tight",role:"toolbar","aria-label":"Tools",children:[[t,a,i].map(h=>E(Ct,{command:h},h.label)),E("hr",{}),[r,s,o].map(h=>E(Ct,{command:h,look:"toggle"},h.label))]}),E("div",{class:"views floating row tight",role:"toolbar","aria-label":"Views",children:[l,u,c,d].map(h=>E(Ct,{command:h,look:"quiet"},h.label))}),E("p",{class:"status muted small",role:"status",children:n?"Working\u2026":"Drag to orbit \xB7 Scroll to zoom \xB7 Right-drag to pan"}),E(f2,{})]})}function h2(){let[n,e]=lt.value;return Jo.value==="splits"?`Ways to split ${n?.box.id??"the suggested box"}`:n?`Only ${e?"the selected boxes":n.box.id} redrawn`:"Other shapes for the same boxes"}function p2(){let{items:n,note:e}=Ia.value;return e&&ku.value&&!n.length?E("p",{class:"cards empty",children:e}):E("div",{class:"cards",children:Array.from({length:kh},(t,a)=>{let i=n[a];return i?E("button",{class:"card","aria-label":`Variation ${a+1}`,"aria-pressed":ku.value&&Uh(i.work),disabled:!ku.value,onClick:()=>dL(i),children:E("img",{src:i.picture,alt:"",draggable:!1})},a):E("div",{class:"card"},a)})})}function Cw(){let n=rt.variations.value;return E("section",{class:"variations","aria-label":"Variations",children:[E("header",{class:"row",children:[E("h2",{children:"Variations"}),n&&E("div",{class:"row tight",children:["shapes","splits"].map(e=>E("button",{class:"quiet","aria-pressed":Jo.value===e,onClick:()=>Jo.value=e,children:ji(e)},e))}),E("span",{class:"muted caption",children:n&&h2()}),n&&E("button",{onClick:()=>ty.value++,children:[E(ac,{size:15,strokeWidth:1.75})," More"]}),E(Ct,{command:ft.variations,look:"icon quiet"})]}),n&&E(p2,{})]})}function m2(){let n=e=>zt("Could not rename",()=>ie.value={...ie.value,name:e});return E("header",{class:"top-bar",children:[E("div",{class:"row",children:[E("h1",{children:[E("img",{src:"icon.svg",alt:""})," BoxSplitGen"]}),E("button",{popovertarget:"categories",children:"New\u2026"}),E("nav",{id:"categories",popover:"auto","aria-label":"Start a new shape",children:Yt.value?.categories.map(e=>E("button",{popovertarget:"categories",onClick:()=>zt(`Could not start a ${e}`,()=>Lh(e)),children:ji(e)},e))})]}),E($o,{label:"Project name",value:ie.value.name,onCommit:n}),E("div",{class:"row tight end",children:[E(Ct,{command:ft.undo,look:"icon"}),E(Ct,{command:ft.redo,look:"icon"}),E("hr",{}),E(Ct,{command:ft.help,look:"icon"}),E(Ct,{command:ft.open}),E(Ct,{command:ft.save}),E(Ct,{command:ft.download,look:"dark"})]})]})}function Tw(){let n=Lm(!1),e=ie.value.tree.length>0&&!di(ie.value)&&!Ir.value,t=fi.value>0||e||yi.value?.isCurrent.value===!1;return E("div",{class:"app","aria-busy":t,onDragOver:a=>{a.dataTransfer?.types.includes("Files")&&(a.preventDefault(),n.value=!0)},onDragLeave:a=>n.value&&=a.relatedTarget!==null,onDrop:a=>{let i=a.dataTransfer?.files[0];n.value=!1,i&&(a.preventDefault(),mx(i))},children:[E(m2,{}),E(ow,{}),E("main",{children:[E(Ew,{isBusy:t}),E(Cw,{})]}),E(pw,{}),E(uw,{}),n.value&&E("div",{class:"drop-zone",children:"Drop a layout, a design or a mesh"})]})}Fy(E(Tw,{}),document.body);addEventListener("keydown",rw);AM();OM();cL();SM();wh();
