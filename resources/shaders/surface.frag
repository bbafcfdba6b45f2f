uniform mediump sampler2DArray textures;
uniform float opacity;

in vec3 coordinatesAndFog;
flat in vec4 tintAndLayer;
flat in vec3 fogColour;

out vec4 colour;

void main()
{
    vec4 texel = texture(textures, vec3(coordinatesAndFog.xy, tintAndLayer.w));
#ifdef SEE_THROUGH
    // Only where it is needed: a discard slows every pixel, taken or not.
    if (texel.a < 0.4) {
        discard;
    }
    colour.a = min(texel.a * opacity, 1.0); // Cut-outs ask for a huge opacity, to get hard edges.
#else
    colour.a = 1.0;
#endif
    colour.rgb = mix(fogColour, texel.rgb * tintAndLayer.rgb, exp2(coordinatesAndFog.z));
}
